#!/usr/bin/env node
/** The `farkle-board-server` command. */

import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { messageOf } from '../../src/server-entry.js';
import { type ListenOptions, startRoomServer } from './net/listen.js';
import { DEFAULT_LIMITS } from './options.js';
import { stopOnSignal } from './stopping.js';

const USAGE = `Usage: farkle-board-server [options]

  --port N             Default: $PORT, or 8787
  --host ADDRESS       Default: 127.0.0.1
  --path PATH          Default: /rooms
  --database WHERE     A SQLite file or a postgres:// address. Default: $FARKLE_DATABASE,
                       or farkle-rooms.db
  --origin URL         A site whose pages may connect, such as https://*.example.com, or *.
                       Default: pages on loopback
  --trust-proxy WHO    An address, a subnet, loopback or none, whose X-Forwarded-For is believed.
                       Default: loopback when listening only there, and otherwise none
  --computer-pause MS  Default: 1500
  --absent-after MS    Default: 30000
  --idle-after MS      Default: 60000
  --limit NAME=N       Defaults:
${Object.entries(DEFAULT_LIMITS)
  .map(([name, value]) => `                         ${name}=${value}`)
  .join('\n')}

--origin, --trust-proxy and --limit may be repeated, or hold a list with commas.`;

/** Text that is no number is left as it is, for the check of the options to quote. */
function number(text?: string): number | undefined {
  return text && /^\s*\d+\s*$/.test(text) ? Number(text) : (text as undefined);
}

function items(lists: string[] = []): string[] {
  return lists.flatMap((list) => list.split(',').map((item) => item.trim())).filter(Boolean);
}

function readOptions(): ListenOptions | 'help' {
  const one = { type: 'string' } as const;
  const many = { type: 'string', multiple: true } as const;
  const { values } = parseArgs({
    options: {
      help: { type: 'boolean', short: 'h' },
      port: one,
      host: one,
      path: one,
      database: one,
      origin: many,
      'trust-proxy': many,
      'computer-pause': one,
      'absent-after': one,
      'idle-after': one,
      limit: many,
    },
  });
  if (values.help) return 'help';
  const limits = items(values.limit).map((item) => {
    const [name, value = ''] = item.split('=');
    return [name.trim(), number(value)] as const;
  });
  return {
    port: number(values.port ?? process.env.PORT),
    host: values.host,
    path: values.path,
    database: values.database ?? process.env.FARKLE_DATABASE,
    origins: items(values.origin),
    trustProxy:
      values['trust-proxy'] && items(values['trust-proxy']).filter((one) => one !== 'none'),
    computerPause: number(values['computer-pause']),
    absentAfter: number(values['absent-after']),
    idleAfter: number(values['idle-after']),
    limits: Object.fromEntries(limits),
  };
}

try {
  const options = readOptions();
  if (options === 'help') {
    console.log(USAGE);
  } else {
    // By default V8 lets garbage grow to three times what is in use, which would be most of the memory.
    setFlagsFromString('--heap-growing-percent=50');
    const server = await startRoomServer(options);
    stopOnSignal(() => server.close());
  }
} catch (error) {
  console.error(`farkle-board-server: ${messageOf(error)}`);
  process.exitCode = 1;
}
