/** Saying no: a code and values for the board, and a sentence for whoever reads the traffic. */

import {
  FarkleError,
  type RefusalCode,
  type RefusalValues,
  type RoomRefusal,
} from '../../src/server-entry.js';

type OwnCode = Exclude<RefusalCode, 'engine'>;

const WORDS: { [Code in OwnCode]: (values: RefusalValues[Code]) => string } = {
  'wrong-version': ({ least, most }) => `this server speaks versions ${least} to ${most}`,
  'origin-not-allowed': ({ origin }) => `${origin} is not among this server's origins`,
  'bad-message': ({ field }) => `${field || 'the message'} is malformed or out of place`,
  'message-too-large': ({ most }) => `a message may have ${most} bytes`,
  'too-fast': ({ retryAfter }) => `too fast; try again in ${retryAfter} s`,
  'too-many-connections': ({ most }) => `an address may have ${most} connections`,
  'too-many-rooms': ({ most }) => `an address may make ${most} rooms a day`,
  'too-many-watchers': ({ most }) => `a room may have ${most} watchers`,
  'server-full': () => 'the server is full',
  'no-such-room': ({ days }) => `no such room; rooms are kept for ${days} days after a change`,
  'bad-name': ({ most }) => `a name must be visible, and have up to ${most} characters`,
  'name-taken': () => 'another player has that name',
  'room-full': ({ most }) => `a room has up to ${most} seats`,
  'too-few-seats': ({ least }) => `a game needs ${least} seats`,
  'no-such-seat': () => 'there is no such seat',
  'not-your-seat': () => 'that seat belongs to another user',
  'already-seated': () => 'the sender has a seat already',
  'no-such-claim': () => 'the sender has no such claim to answer',
  'no-such-game': () => 'the room has no such finished game',
  'not-seated': () => 'only a player may do that',
  'not-maker': () => "only the room's maker may do that",
  'wrong-status': ({ status }) => `not while the room's status is ${status}`,
  'not-your-turn': ({ turn }) => `seat ${turn} is to act`,
  'handed-over': () => 'the computer has this seat; take it back first',
  'not-absent': () => 'that person has not been away or idle for long enough',
  'out-of-date': ({ game, index }) => `the room is at action ${index} of game ${game}`,
  'cannot-solve': ({ retryAfter }) => `no table for these rules now; try again in ${retryAfter} s`,
  'too-large-to-solve': () => 'Expert cannot play these rules here: their table is too large',
  unavailable: () => 'the server failed; try again',
};

export class Refused<Code extends OwnCode = OwnCode> extends Error {
  readonly refusal: RoomRefusal;

  constructor(code: Code, values: RefusalValues[Code]) {
    super(WORDS[code](values));
    this.refusal = { code, values } as RoomRefusal;
  }
}

/** What to tell a client about an error; `null` if the fault is not the client's. */
export function refusalOf(error: unknown): (RoomRefusal & { message: string }) | null {
  if (error instanceof Refused) return { ...error.refusal, message: error.message };
  if (!(error instanceof FarkleError)) return null;
  const { code, reason, values, message } = error;
  return { code: 'engine', values: { code, reason, values }, message };
}
