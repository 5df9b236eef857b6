/** A client that speaks the protocol, and keeps what a board would: the room, and its game. */

import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { WebSocket } from 'ws';
import { act, chooseMove, createGame, positionOf } from '../../dist/lib/engine.js';

const PATIENCE_MS = 20_000;

export const newToken = () => randomBytes(16).toString('hex');

export class Client extends EventEmitter {
  /** Every message so far. */
  heard = [];
  room = null;
  game = null;
  number = 0;
  closeCode = null;

  constructor(url, { token = newToken(), ...options } = {}) {
    super().setMaxListeners(0);
    this.token = token;
    this.socket = new WebSocket(url, options);
    this.socket.on('error', () => {}); // A close follows.
    this.socket.on('message', (data) => this.#hear(JSON.parse(data)));
    this.socket.on('close', (code) => {
      this.closeCode = code;
      this.emit('change');
    });
    this.opened = once(this.socket, 'open').catch(() => {});
  }

  #hear(message) {
    this.heard.push(message);
    if (message.type === 'room') this.room = message.room;
    if (message.type === 'room' && 'game' in message) {
      const { number = 0, id, setup, actions } = message.game ?? {};
      this.number = number;
      this.game = setup ? actions.reduce(act, createGame({ ...setup, id })) : null;
    }
    if (message.type === 'action') {
      assert.deepEqual([message.game, message.index], [this.number, this.game.actions.length]);
      this.game = act(this.game, message.action);
    }
    this.emit('change', message);
  }

  /** The first truthy value of `find`. Rejects if the connection closes first. */
  async until(find) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    for (;;) {
      const found = find(this);
      if (found) return found;
      if (this.closeCode) throw new Closed(`closed with ${this.closeCode}`);
      await once(this, 'change', { signal }).catch(() => assert.fail(`never true: ${find}`));
    }
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Gives the first message: the room, or a refusal. */
  async hello(fields) {
    await this.opened;
    this.send({ version: 1, token: this.token, ...fields });
    return this.until(() => this.heard[0]);
  }

  /** Gives the answer. */
  ask(type, fields) {
    const request = { type, id: newToken(), ...fields };
    const from = this.heard.length;
    this.send(request);
    return this.until(() => this.heard.slice(from).find(({ id }) => id === request.id));
  }

  async must(type, fields) {
    const answer = await this.ask(type, fields);
    assert.equal(answer.type, 'done', answer.message);
    return answer;
  }

  /** The fields of an `act` with Hard's choice. */
  async nextAct() {
    const { game, number } = this;
    const position = positionOf(game);
    const move = position ? await chooseMove('hard', position) : { action: 'roll' };
    const action = { action: move.action, keep: move.keep, takeOver: move.takeOver };
    return { game: number, index: game.actions.length, action };
  }

  get isDue() {
    const { game, room } = this;
    return room.status === 'playing' && game.winner === null && game.turn === room.you;
  }

  /** Plays this seat until the game is over, or `stop` is true. */
  async play(stop = () => false) {
    const isDone = () => this.room.status === 'over' || stop(this);
    await this.until(() => this.game);
    while ((await this.until(() => isDone() || this.isDue)) && !isDone()) {
      await this.must('act', await this.nextAct());
    }
  }

  async close() {
    this.socket.close();
    await this.until(() => this.closeCode);
  }
}

export class Closed extends Error {}

export function assertRefused(answer, code, values) {
  assert.deepEqual([answer.type, answer.code], ['refused', code], JSON.stringify(answer));
  if (values) assert.deepEqual(answer.values, values);
  assert.match(answer.message, /\w/);
}
