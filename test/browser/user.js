/** Finds an element's parts as a user does, and presses them with the real mouse. */

import '@testing-library/dom/dist/@testing-library/dom.umd.js';
import { sendKeys, sendMouse } from '@web/test-runner-commands';

const { within } = globalThis.TestingLibraryDom;

export const inside = (element) => within(element.shadowRoot);

export const button = (element, name) => inside(element).getByRole('button', { name });

/** The board takes two presses that are this near, with no move between them, for a double press. */
const SAME_SPOT_PX = 30;

let last = [0, 0];

function middleOf(target) {
  target.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

/** A press on purpose: where the last one was in the same spot, the mouse leaves and comes back. */
export async function click(target) {
  const [x, y] = middleOf(target);
  if (Math.hypot(x - last[0], y - last[1]) <= SAME_SPOT_PX) {
    const away = 3 * SAME_SPOT_PX;
    await sendMouse({ type: 'move', position: [x, y > away ? y - away : y + away] });
  }
  await sendMouse({ type: 'click', position: (last = [x, y]) });
}

export async function doubleClick(target) {
  await click(target);
  await sendMouse({ type: 'click', position: last });
}

export async function press(element, name) {
  await element.updateComplete;
  await click(button(element, name));
  await element.updateComplete;
}

/** Presses a button that shares, on a device without a share sheet, and pastes what it copied. */
export async function copiedBy(element, name) {
  navigator.canShare = undefined;
  await press(element, name);
  await inside(element).findByText('Copied.');
  const pasted = new Promise((resolve) => {
    const read = ({ clipboardData }) => resolve(clipboardData.getData('text/plain'));
    addEventListener('paste', read, { once: true, capture: true });
  });
  const modifier = navigator.platform.startsWith('Mac') ? 'Meta' : 'Control';
  await sendKeys({ down: modifier });
  await sendKeys({ press: 'v' });
  await sendKeys({ up: modifier });
  return pasted;
}
