/** Under `dice="host"` the page is the referee. It is asked by an event, and answers by calling `show`. */

import type { Action, Game } from '../../game/game.js';
import type { Referee } from '../session/referee.js';
import type { Session } from '../session/session.js';
import type { Playing } from '../session/state.js';
import { boardEvent } from './events.js';

export class HostReferee implements Referee {
  readonly #session: Session;
  readonly #fire: (event: Event) => void;

  constructor(session: Session, fire: (event: Event) => void) {
    this.#session = session;
    this.#fire = fire;
  }

  ask(action: Action, index: number): void {
    const { id, turn } = (this.#session.state as Playing).match.game;
    this.#fire(boardEvent('farkle-request', { gameId: id, seat: turn, action, index }));
  }

  /** A game that has not moved on is the host's way to say no. */
  show(latest: Game): void {
    const { send, state } = this.#session;
    send({ type: 'rule', ruling: { ...state.options?.hosting, latest } });
    if (this.#session.state.match?.request === state.match?.request) send({ type: 'refuse' });
  }
}
