/** When a board's socket to a room server gives up, and when it tries again. */

import assert from 'node:assert/strict';
import { afterEach, beforeEach, it, mock } from 'node:test';
import { openSocket } from '../../../src/board/features/rooms/socket.ts';

const { WebSocket } = globalThis;
let made;

class FakeSocket extends EventTarget {
  readyState = 0;
  madeAt = Date.now();

  constructor() {
    super();
    made.push(this);
  }

  open() {
    this.readyState = 1;
    this.dispatchEvent(new Event('open'));
  }

  close(code) {
    this.readyState = 3;
    this.dispatchEvent(Object.assign(new Event('close'), { code, reason: '' }));
  }
}

async function pass(ms) {
  for (let left = ms; left > 0; left -= 50) {
    mock.timers.tick(50);
    await new Promise(setImmediate);
  }
}

beforeEach(() => {
  made = [];
  globalThis.WebSocket = FakeSocket;
  mock.timers.enable({ apis: ['setTimeout', 'Date'] });
});

afterEach(() => {
  Object.assign(globalThis, { WebSocket });
  mock.timers.reset();
});

it('waits for a handshake of 20 s', async () => {
  const socket = openSocket('ws://127.0.0.1/rooms');
  await pass(20_000);
  made[0].open();
  assert.deepEqual([made.length, socket.readyState], [1, socket.OPEN]);
});

it('comes back after 1013, each board at a moment of its own, and less often as it goes on', async () => {
  for (let board = 0; board < 100; board++) openSocket('ws://127.0.0.1/rooms');
  await pass(100);
  const spreads = [];
  for (let round = 0; round < 6; round++) {
    const closedAt = Date.now();
    for (const socket of made.splice(0)) socket.close(1013);
    await pass(10_000);
    assert.equal(made.length, 100);
    assert.ok(new Set(made.map(({ madeAt }) => madeAt)).size > 10);
    spreads.push(made.at(-1).madeAt - closedAt);
  }
  assert.ok(spreads[0] < 1200 && spreads.at(-1) > 5000, `${spreads}`);
});

it('stays closed if it is closed during a pause', async () => {
  const socket = openSocket('ws://127.0.0.1/rooms');
  await pass(100);
  made[0].close(1012);
  await pass(50);
  socket.close();
  await pass(10_000);
  assert.equal(made.length, 1);
});
