/** This process's copy of a room. It never holds anything that the store does not. */

import { act, type Action, type Game, replay } from '../../../src/server-entry.js';
import type { Known, StoredRoom } from '../store/store.js';
import type { Change, RoomState } from './state.js';

export class RoomCopy {
  revision: number;
  state: RoomState;
  game: Game | null = null;
  /** The seat that was to act at each action. */
  movers: number[] = [];

  constructor({ revision, state, actions }: StoredRoom) {
    this.revision = revision;
    this.state = state;
    this.#open(actions);
  }

  get known(): Known {
    const { revision, state, game } = this;
    return { revision, game: state.game, actions: game?.actions.length ?? 0 };
  }

  /** Takes in what the store has beyond `known`. */
  catchUp({ revision, state, actions }: StoredRoom): void {
    const isSameGame = state.setup && state.game === this.state.game;
    this.revision = revision;
    this.state = state;
    if (!isSameGame || !this.game) return this.#open(actions);
    for (const action of actions) {
      this.movers.push(this.game.turn);
      this.game = act(this.game, action);
    }
  }

  /** Takes in a change that this process has just stored. */
  apply({ state, game }: Change): void {
    if (game && this.game) {
      this.movers.push(this.game.turn);
      this.game = game;
    }
    this.catchUp({ revision: this.revision + 1, state, actions: [] });
  }

  #open(actions: readonly Action[]): void {
    const { setup, gameId: id } = this.state;
    this.movers = [];
    this.game =
      setup && replay({ ...setup, id }, actions, (_, __, { turn }) => this.movers.push(turn));
  }
}
