/** The attribute `cups`. It loads with the names of dice, and only for a board that has it. */

import { parseDice } from '../../catalogue/parse-dice.js';
import type { Die } from '../../game/cup.js';
import { FarkleError, messageOf, refuse } from '../../game/errors.js';
import { nextCups } from '../session/next-game.js';
import { readSetting, type Settings } from '../session/settings.js';

const CODE = 'invalid-cup';

function seatsIn(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  return value.trim().startsWith('[') ? JSON.parse(value) : value.split('|');
}

function diceOf(cup: unknown, { rules }: Settings): Die[] {
  if (typeof cup !== 'string' && cup !== null && !Array.isArray(cup)) {
    refuse(CODE, 'a seat’s dice', 'text, a list or null', cup);
  }
  const dice = parseDice(typeof cup === 'string' ? cup : JSON.stringify(cup ?? []));
  if (dice.length > rules.dice) refuse(CODE, 'a seat’s dice', `${rules.dice} at most`, dice.length);
  return dice;
}

/** `settings` are the host's others, which the cups have to suit. */
export function readCups(value: unknown, settings: Settings): Die[][] {
  try {
    const seats = seatsIn(value);
    const { length } = settings.players;
    if (!Array.isArray(seats) || seats.length > length) {
      refuse(CODE, 'it', `the dice of up to ${length} players`, value);
    }
    const cups = readSetting(
      'cups',
      seats.map((cup) => diceOf(cup, settings)),
    );
    const { refusal } = nextCups({ ...settings, cups });
    if (refusal) throw refusal;
    return cups;
  } catch (cause) {
    throw new FarkleError(CODE, `cups is ignored: ${messageOf(cause)}`, { cause });
  }
}
