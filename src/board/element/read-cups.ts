/** The attribute `cups`. It loads with the names of dice, and only for a board that has it. */

import { parseDice } from '../../catalogue/parse-dice.js';
import { checkList } from '../../game/checks.js';
import type { Die } from '../../game/cup.js';
import { FarkleError, messageOf, refuse } from '../../game/errors.js';
import { nextCups } from '../session/next-game.js';
import { readSetting, type Settings } from '../session/settings.js';

const CODE = 'invalid-cup';

function seatsIn(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.trim().startsWith('[') ? JSON.parse(value) : value.split('|');
}

function diceOf(label: string, cup: unknown): Die[] {
  if (typeof cup === 'string') return parseDice(cup);
  if (cup === null || Array.isArray(cup)) return parseDice(JSON.stringify(cup ?? []));
  return refuse(CODE, label, 'one seat’s dice, as text or a list, or null', cup);
}

/** `settings` are the host's others, which the cups have to suit. */
export function readCups(value: unknown, settings: Settings): Die[][] {
  try {
    const seats = checkList(CODE, 'seats', seatsIn(value), [0, settings.players.length], diceOf);
    const cups = readSetting('cups', seats);
    const { refusal } = nextCups({ ...settings, cups });
    if (refusal) throw refusal;
    return cups;
  } catch (cause) {
    throw new FarkleError(CODE, `cups is ignored: ${messageOf(cause)}`, { cause });
  }
}
