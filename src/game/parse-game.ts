/** Reads the text of `serializeGame`. */

import { checkInteger, checkObject } from './checks.js';
import { DICE_VERSION } from './dice.js';
import { FarkleError, messageOf, refuse } from './errors.js';
import type { Game } from './game.js';
import { replay } from './replay.js';
import { FORMAT, VERSION } from './serialize-game.js';

const CODE = 'invalid-save';
const LONGEST_TEXT = 1_000_000;

/** `r`, `b` or `e`, then the keep's faces or the points, then `:` and any supplied dice. */
const ACTION = /^(?:r(\d*)(?::(\d+))?|b(\d+)|e(\d+))$/;

function readAction(word: string): unknown {
  const match = ACTION.exec(word) ?? refuse(CODE, 'an action', 'like r, r15, b1 or e350', word);
  const [, rolled, dice, banked, points] = match as (string | undefined)[];
  if (points) return { action: 'enter', points: Number(points) };
  return {
    action: banked ? 'bank' : 'roll',
    keep: Array.from(banked ?? rolled ?? '', Number),
    dice: dice && Array.from(dice, Number),
  };
}

/** The game that `serializeGame` wrote. Every action is replayed, and so checked. */
export function parseGame(text: string): Game {
  if (typeof text !== 'string' || text.length > LONGEST_TEXT) {
    refuse(CODE, 'a saved game', `a string of up to ${LONGEST_TEXT} characters`, text);
  }
  try {
    const saved = checkObject(CODE, 'its text', JSON.parse(text.trim()));
    if (saved.format !== FORMAT) refuse(CODE, 'format', FORMAT, saved.format);
    checkVersion('version', saved.version, VERSION);
    checkVersion('diceVersion', saved.diceVersion, DICE_VERSION);
    const setup = checkObject(CODE, 'setup', saved.setup);
    for (const field of ['rules', 'seats', 'first', 'seed']) {
      if (!(field in setup)) refuse(CODE, `setup.${field}`, 'present', undefined);
    }
    if (typeof saved.actions !== 'string') refuse(CODE, 'actions', 'a string', saved.actions);
    return replay(setup, (saved.actions.match(/\S+/g) ?? []).map(readAction));
  } catch (cause) {
    if (cause instanceof FarkleError && cause.code === 'newer-version') throw cause;
    throw new FarkleError(CODE, `not a valid saved game: ${messageOf(cause)}`, { cause });
  }
}

function checkVersion(name: string, value: unknown, known: number): void {
  if (typeof value === 'number' && value > known) {
    refuse('newer-version', name, `at most ${known}: a newer release saved this game`, value);
  }
  checkInteger(CODE, name, value, [1, known]);
}
