/** What every consumer has to manage: Expert plays the first turn, and the person gets a hint. */

import assert from 'node:assert/strict';
import { keepName } from '../../dist/lib/words/keep-name.js';
import { Translator } from '../../dist/lib/words/translator.js';
import { act, bestMove, chooseMove, createGame, positionOf } from '../../dist/lib/engine.js';
import { press, sees } from '../support/controls.js';

/** The consumers' own pages have the same attributes. */
export const ATTRIBUTES = 'level="expert" first-player="computer" seed="oak" speed="instant"';
export const BOARD = `<farkle-board ${ATTRIBUTES}></farkle-board>`;
/** No table is bundled for these. */
export const HOUSE_RULES = { target: 2000 };

/** The game in Node, up to the person's first roll. */
async function openingAgainst(level, rules) {
  let game = createGame({ seed: 'oak', rules, seats: [{}, { level }], first: 1 });
  while (game.turn === 1) {
    const position = positionOf(game);
    game = act(game, position ? await chooseMove(level, position) : { action: 'roll' });
  }
  return act(game, { action: 'roll' });
}

export function actionsOn(page) {
  return page.evaluate(() => document.querySelector('farkle-board').game.actions);
}

export async function playOpening(page, rules) {
  const expected = await openingAgainst('expert', rules);
  const standIn = await openingAgainst('medium', rules);
  assert.notDeepEqual(expected.actions, standIn.actions, 'the seed tells Expert from its stand-in');
  const { keep, action } = await bestMove(positionOf(expected));
  const named = keepName(keep, expected.setup.rules, new Translator());

  await press(page, /^Roll/);
  await press(page, /^Hint/);
  await sees(page, new RegExp(`Hint: keep (only )?${named}, then ${action} \\([\\d.]+% to win`));
  assert.deepEqual(await actionsOn(page), expected.actions);
}
