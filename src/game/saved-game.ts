/** A game as text: its set-up and its actions. docs/formats.md describes the format. */

import { checkInteger, checkObject } from './checks.js';
import { DICE_VERSION } from './dice.js';
import { FarkleError, messageOf, refuse, tooLong } from './errors.js';
import { type Action, checkGame, type Game, isTableAction } from './game.js';
import { replay } from './replay.js';
import { readSavedRules, writeRules } from './saved-rules.js';
import { cupsOf } from './setup.js';

const FORMAT = 'farkle-game';
/** Version 2 added actions, options, head starts and dice by turn, and version 3 an id and cups. */
const VERSION = 3;

function writeAction(action: Action): string {
  // The rare actions are spelt out, as one word.
  if (isTableAction(action) || 'lost' in action) {
    return JSON.stringify(action).replace(/[\s%]/g, encodeURIComponent);
  }
  const places = action.places ? `@${action.places.join('')}` : '';
  const keep = action.takeOver ? 't' : (action.keep?.join('') ?? '') + places;
  if (action.action === 'enter') return keep ? `f${keep}` : `e${action.points}`;
  if (action.action === 'bank') return `b${keep}`;
  return action.dice ? `r${keep}:${action.dice.join('')}` : `r${keep}`;
}

/** Actions as words, with a space between two. */
export function writeActions(actions: readonly Action[]): string {
  return actions.map(writeAction).join(' ');
}

/** A game as versioned JSON text. */
export function serializeGame(game: Game): string {
  checkGame(game);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    diceVersion: cupsOf(game.seats) ? DICE_VERSION : 1,
    setup: { ...game.setup, rules: writeRules(game.setup.rules) },
    actions: writeActions(game.actions),
  });
}

const CODE = 'invalid-save';
/** In characters. */
export const LONGEST_SAVE = 1_000_000;

/**
 * `r`, `b` or `f` and the keep's faces or `t` to take over, or `e` and points. The places of a cup's dice
 * follow an `@`, and supplied dice a `:`.
 */
const ACTION = /^(?:r(t|[\d@]*)(?::(\d+))?|b([\d@]+)|e(\d+)|f(t|[\d@]+))$/;

/** One word of `writeActions`, unchecked. */
export function readAction(word: string): unknown {
  if (word.startsWith('{')) return JSON.parse(decodeURIComponent(word));
  const match = ACTION.exec(word) ?? refuse(CODE, 'an action', 'like r, r15, b1 or e350', word);
  const [, rolled, dice, banked, points, lost] = match as (string | undefined)[];
  if (points) return { action: 'enter', points: Number(points) };
  const [kept, places] = (lost ?? banked ?? rolled ?? '').split(/@(.*)/);
  return {
    action: lost ? 'enter' : banked ? 'bank' : 'roll',
    points: 0,
    ...(kept === 't' ? { takeOver: true } : { keep: Array.from(kept, Number) }),
    ...(!!places && { places: Array.from(places, Number) }),
    dice: dice && Array.from(dice, Number),
  };
}

/** The game that `serializeGame` wrote. Every action is replayed, and so checked. */
export function parseGame(text: string): Game {
  return parseGameUpTo(text, Infinity);
}

/** `parseGame`, but a game of more than `mostActions` is refused before any of it is replayed. */
export function parseGameUpTo(text: string, mostActions: number): Game {
  if (typeof text !== 'string' || text.length > LONGEST_SAVE) {
    const refusal = typeof text === 'string' ? tooLong(LONGEST_SAVE) : undefined;
    refuse(CODE, 'a saved game', `a string of up to ${LONGEST_SAVE} characters`, text, refusal);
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
    const words = saved.actions.match(/\S+/g) ?? [];
    if (words.length > mostActions) {
      const allowed = `up to ${mostActions} actions long`;
      refuse(CODE, 'the game', allowed, words.length, tooLong(mostActions, 'actions'));
    }
    return replay({ ...setup, rules: readSavedRules(setup.rules) }, words.map(readAction));
  } catch (cause) {
    const isFinal =
      cause instanceof FarkleError &&
      (cause.code === 'newer-version' || cause.reason === 'too-long');
    if (isFinal) throw cause;
    const reason = text.includes(FORMAT) ? 'altered' : 'not-a-replay';
    throw new FarkleError(CODE, `not a valid saved game: ${messageOf(cause)}`, { cause, reason });
  }
}

function checkVersion(name: string, value: unknown, known: number): void {
  if (typeof value === 'number' && value > known) {
    refuse('newer-version', name, `at most ${known}: a newer release saved this game`, value);
  }
  checkInteger(CODE, name, value, [1, known]);
}
