/**
 * A game's list of actions. Each game has a frozen list of its own, and copying that for every
 * action would make a long game slow. So a long game only notes what it adds to the one before, and
 * its `actions` is a getter that makes the list when it is first read.
 */

interface Logged<Action> {
  readonly actions: readonly Action[];
}

/** A whole list, or else one action after an earlier log. */
interface Log {
  list?: readonly unknown[];
  earlier?: Log;
  action?: unknown;
}

/** Up to this length, a copy costs less than a getter does. */
const LONGEST_COPIED = 500;

const logs = new WeakMap<object, Log>();

function listOf(log: Log): readonly unknown[] {
  if (log.list) return log.list;
  const added: unknown[] = [];
  let start = log;
  for (; !start.list; start = start.earlier as Log) added.push(start.action);
  log.earlier = undefined;
  return (log.list = Object.freeze([...start.list, ...added.reverse()]));
}

/** Whether a game has a list of actions, found without making one. */
export function hasActions(game: Logged<unknown>): boolean {
  return logs.has(game) || Array.isArray(game.actions);
}

/** Gives a new state the actions of the game `before` it and one more, and freezes it. */
export function withAction<State extends object, Action>(
  state: State,
  before: Logged<Action>,
  action: Action,
): State & Logged<Action> {
  const game = state as State & { actions: readonly Action[] };
  const earlier = logs.get(before);
  if (!earlier && before.actions.length < LONGEST_COPIED) {
    game.actions = Object.freeze([...before.actions, action]);
  } else {
    const log = { earlier: earlier ?? { list: [...before.actions] }, action };
    logs.set(game, log);
    Object.defineProperty(game, 'actions', { enumerable: true, get: () => listOf(log) });
  }
  return Object.freeze(game);
}
