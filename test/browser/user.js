/** Finds an element's parts as a user does, and presses them with the real mouse. */

import '@testing-library/dom/dist/@testing-library/dom.umd.js';
import { sendMouse } from '@web/test-runner-commands';

const { within } = globalThis.TestingLibraryDom;

export const inside = (element) => within(element.shadowRoot);

export const button = (element, name) => inside(element).getByRole('button', { name });

export async function click(target) {
  target.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = target.getBoundingClientRect();
  await sendMouse({ type: 'click', position: [x + width / 2, y + height / 2].map(Math.round) });
}

export async function press(element, name) {
  await element.updateComplete;
  await click(button(element, name));
  await element.updateComplete;
}
