/** Many actions at once, without the cost of a `Game` for each. */

import { advance, checkAction, copyAction } from './act.js';
import { type Action, deepFreeze, type Game, type GameState, startOf } from './game.js';
import type { Setup } from './setup.js';

/** The state after an action, for callers that keep no history. */
export function step(state: GameState, action: unknown): GameState {
  return advance(state, copyAction(action, state));
}

/** The game after many actions, in linear time. `visit` sees the state around each one. */
export function replay(
  setup: Setup,
  actions: readonly unknown[],
  visit?: (after: GameState, action: Action, before: GameState) => void,
): Game {
  let state: GameState = startOf(setup);
  const checked = actions.map((given) => {
    const before = state;
    const action = checkAction(given, before);
    state = advance(before, action);
    visit?.(state, action, before);
    return action;
  });
  return deepFreeze({ ...state, actions: checked });
}
