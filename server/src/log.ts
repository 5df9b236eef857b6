/** What the log may hold. */

import { messageOf } from '../../src/server-entry.js';
import type { LogEntry } from './options.js';

/** All of an id is an invitation. This much tells rooms apart. */
export function shortId(room: string): string {
  return room.slice(0, 8);
}

/** Only the message: an error's other fields may hold a query's values or a password. */
export function failure(event: string, error: unknown, room?: string): LogEntry {
  return { level: 'error', event, error: messageOf(error), room: room && shortId(room) };
}
