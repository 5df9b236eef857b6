/** A room server's refusals, in a player's words. */

import { FarkleError } from '../../../game/errors.js';
import type { RefusalCode, RoomRefusal } from '../../../rooms/protocol.js';
import { errorText } from '../../../words/error-text.js';
import type { MessageKey, Translator, Values } from '../../../words/translator.js';

const WORDS: Partial<Record<RefusalCode, MessageKey>> = {
  'wrong-version': 'roomVersion',
  'origin-not-allowed': 'roomOrigin',
  'too-fast': 'roomTooFast',
  'too-many-connections': 'roomConnections',
  'too-many-rooms': 'roomTooMany',
  'too-many-watchers': 'roomWatchers',
  'server-full': 'roomServerFull',
  'no-such-room': 'roomGone',
  'bad-name': 'roomBadName',
  'name-taken': 'roomNameTaken',
  'room-full': 'roomFull',
  'too-few-seats': 'roomTooFew',
  'not-your-seat': 'roomNotYours',
  'not-seated': 'roomNoSeat',
  'cannot-solve': 'roomCannotSolve',
  'too-large-to-solve': 'roomTooLarge',
  'bad-message': 'roomFailed',
  'message-too-large': 'roomFailed',
  unavailable: 'roomFailed',
};

/** Any other request crossed with a change that the board has shown by now. */
export function refusalText(refusal: RoomRefusal, words: Translator): string {
  if (refusal.code === 'engine' && refusal.values.code === 'invalid-rules') {
    const { code, reason, values = {} } = refusal.values;
    return errorText(new FarkleError(code, '', { reason, values }), words);
  }
  return words.t(WORDS[refusal.code] ?? 'roomMovedOn', refusal.values as Values);
}
