/** The door through which all that a client says comes in. The engine checks rules and keeps. */

import * as v from 'valibot';
import {
  type Hello,
  LEVEL_NAMES,
  MOST_PEEKED,
  PACES,
  type Peek,
  PROTOCOL_VERSION,
  type Request,
  REQUEST_ID,
  ROOM_ID,
  type RulesInput,
  TOKEN,
} from '../../../src/server-entry.js';
import { Refused } from '../refusal.js';

const matching = (pattern: RegExp): v.GenericSchema<string> => v.pipe(v.string(), v.regex(pattern));
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const id = matching(REQUEST_ID);
const greeting = { version: v.number(), token: matching(TOKEN) };
const choices = {
  rules: v.optional(v.custom<RulesInput>((rules) => rules !== null)),
  hints: v.optional(v.boolean()),
  pace: v.optional(v.picklist(PACES)),
};

const HELLO = v.variant('type', [
  v.object({ type: v.literal('create'), ...greeting, name: v.string(), ...choices }),
  v.object({ type: v.literal('enter'), ...greeting, room: v.string() }),
  v.object({
    type: v.literal('peek'),
    version: v.number(),
    rooms: v.pipe(
      v.array(v.object({ room: matching(ROOM_ID), token: matching(TOKEN) })),
      v.maxLength(MOST_PEEKED),
    ),
  }),
]);

const ACTION = v.object({
  action: v.picklist(['roll', 'bank']),
  keep: v.optional(v.pipe(v.array(count), v.maxLength(6))),
  takeOver: v.optional(v.boolean()),
  // Ignoring them would let a client believe that they count.
  dice: v.optional(v.never()),
});

const REQUEST = v.variant('type', [
  v.object({ type: v.literal('act'), id, game: count, index: count, action: ACTION }),
  v.object({ type: v.picklist(['leave', 'start', 'takeBack', 'listGames', 'ping']), id }),
  v.object({ type: v.picklist(['resign', 'rematch', 'reopen']), id, game: count }),
  v.object({ type: v.picklist(['remove', 'handOver', 'claim']), id, seat: count }),
  v.object({ type: v.literal('drop'), id, game: count, seat: count }),
  v.object({ type: v.literal('answerClaim'), id, code: v.string(), agree: v.boolean() }),
  v.object({ type: v.literal('hinted'), id, game: count, index: count }),
  v.object({ type: v.literal('recall'), id, number: v.pipe(count, v.maxValue(2 ** 31 - 1)) }),
  v.object({ type: v.picklist(['join', 'queue']), id, name: v.string() }),
  v.object({ type: v.literal('configure'), id, ...choices }),
  v.object({ type: v.literal('addComputer'), id, level: v.picklist(LEVEL_NAMES) }),
]);

const WITH_ID = v.object({ id });
const WITH_VERSION = v.object({ version: v.number() });

function read<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw new Refused('bad-message', { field: v.getDotPath(result.issues[0]) ?? '' });
}

/** `undefined` for text that is not JSON, which no schema takes. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The id to answer to, even where the rest is malformed. */
export function idOf(value: unknown): string | undefined {
  return v.is(WITH_ID, value) ? value.id : undefined;
}

/** The version comes first, since another version's hello may have any shape. */
export function readHello(value: unknown, keepDays: number): Hello | Peek {
  if (read(WITH_VERSION, value).version !== PROTOCOL_VERSION) {
    throw new Refused('wrong-version', { least: PROTOCOL_VERSION, most: PROTOCOL_VERSION });
  }
  const hello = read(HELLO, value);
  // A link that was cut short is a person's mishap, and not a program's.
  if (hello.type === 'enter' && !ROOM_ID.test(hello.room)) {
    throw new Refused('no-such-room', { days: keepDays });
  }
  return hello;
}

export function readRequest(value: unknown): Request {
  return read(REQUEST, value);
}
