/** Sets a board from the built bundle on the page, and reads it as a player would. */

import { fixture, waitUntil } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { legalKeeps } from '../../../dist/engine.min.js';
import '../../../dist/farkle-board.min.js';
import { button, click, inside } from '../user.js';

export { seedWith } from '../../support/seeds.js';
export { button, click, doubleClick, inside, press } from '../user.js';

const EVENTS = ['start', 'roll', 'bank', 'bust', 'hint', 'end', 'error'];

export function until(condition, what = `${condition}`) {
  return waitUntil(condition, `waited for ${what}`, { interval: 10, timeout: 60_000 });
}

/** A board that is instant, gives no tips and saves nothing, unless told otherwise. `board.events` logs its events. */
export async function mount(attributes = {}, width = 400) {
  const parent = await fixture('<div></div>');
  parent.style.width = `${width}px`;
  const board = document.createElement('farkle-board');
  const all = { speed: 'instant', tips: 'off', 'storage-key': 'none', ...attributes };
  for (const [name, value] of Object.entries(all)) {
    if (value !== null)
      board.setAttribute(name, typeof value === 'object' ? JSON.stringify(value) : value);
  }
  board.events = [];
  for (const name of EVENTS) {
    parent.addEventListener(`farkle-${name}`, ({ detail }) =>
      board.events.push({ name, ...detail }),
    );
  }
  parent.append(board);
  await until(() => board.events.length);
  if (all.dice === 'real') await until(() => board.shadowRoot.querySelector('.scorepad'));
  await board.updateComplete;
  return board;
}

export const eventsOf = (board, name) => board.events.filter((event) => event.name === name);
export const part = (board, name) => board.shadowRoot.querySelector(`[part~="${name}"]`);
export const textOf = (element) => element?.textContent.replace(/\s+/g, ' ').trim() ?? '';
export const status = (board) => textOf(part(board, 'status'));
export const spoken = (board) =>
  [...board.shadowRoot.querySelector('[aria-live="polite"][role="status"]').children].map(textOf);
export const focusName = (board) =>
  board.shadowRoot.activeElement?.ariaLabel ?? textOf(board.shadowRoot.activeElement);

export const isAvailable = (board, name) =>
  inside(board).queryByRole('button', { name })?.getAttribute('aria-disabled') === 'false';

export const dice = (board, name = /^Die/) => inside(board).queryAllByRole('button', { name });

/** The faces outside the line, ascending. */
export function selected(board) {
  return dice(board, /^Die.*kept/)
    .map((die) => /\d/.exec(die.getAttribute('aria-label'))[0])
    .sort()
    .join('');
}

/** Presses a die with this face that is still in the circle, or with `kept` one that is not. */
export async function tap(board, face, state = '(can|does not) score') {
  await click(dice(board, new RegExp(`^Die showing ${face}, ${state}`))[0]);
  await board.updateComplete;
}

/** Waits for a button to be available, and presses it. */
export async function use(board, name) {
  await until(() => isAvailable(board, name), `${name}`);
  await click(button(board, name));
  await board.updateComplete;
}

export async function type(board, ...keys) {
  for (const key of keys) {
    const [last, held] = key.split(/(?<=.)\+/).reverse();
    if (held) await sendKeys({ down: held });
    await sendKeys({ press: last });
    if (held) await sendKeys({ up: held });
  }
  await board.updateComplete;
}

export async function openPanel(board, name) {
  await click(button(board, name));
  await until(() => board.shadowRoot.querySelector('dialog[open]'));
}

/** Opens the folds of a panel that have these titles. */
export async function unfold(board, ...titles) {
  for (const title of titles) {
    const summary = inside(board).getByText(title, { selector: 'summary' });
    if (!summary.parentElement.open) await click(summary);
    await until(() => summary.nextElementSibling);
  }
}

export async function openEditor(board, ...groups) {
  await openPanel(board, 'New game');
  await click(button(board, 'Change the rules'));
  await board.updateComplete;
  await unfold(board, ...groups);
}

/** Plays the people's turns through the methods, keeping all that scores and banking from 300. */
export async function playUntil(board, isDone = () => false) {
  while (board.game.winner === null && !isDone(board.game)) {
    const { setup, turn, roll, turnPoints, opened } = board.game;
    const keep = roll && legalKeeps(roll, setup.rules)[0];
    if (!setup.seats[turn].level) {
      const enough = Math.max(300, opened[turn] ? 0 : setup.rules.opening);
      const action = keep && turnPoints + keep.points >= enough ? 'bank' : 'roll';
      board.act({ action, keep: keep?.dice });
    }
    await new Promise((resume) => setTimeout(resume));
  }
  await board.updateComplete;
}
