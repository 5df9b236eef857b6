/** All that it takes to join the portal: a way to check saved data, and a way to merge it. */

import { joinPortal, openRecord } from 'farkle-board/portal';
import { act, type Action, type Game, newGame, outcomeOf } from './rules.js';

const ID = 'shut-the-box';

const record = openRecord(ID);

interface Saved {
  seed: string;
  actions: readonly Action[];
}

/** Throws at the first action that is not allowed. */
function replay({ seed, actions }: Saved): Game {
  return actions.reduce(act, newGame(seed));
}

function isUnderWay(saved: Saved): boolean {
  return saved.actions.length > 0 && replay(saved).turn !== null;
}

export const store = joinPortal<Saved>({
  id: ID,
  version: 1,
  check(data) {
    const saved = data as Saved;
    if (typeof saved.seed !== 'string' || saved.seed.length > 64) throw new Error('Bad seed.');
    return { seed: saved.seed, actions: replay(saved).actions };
  },
  merge(here, incoming) {
    if (isUnderWay(here) || !isUnderWay(incoming) || record.has(incoming.seed)) return here;
    return incoming;
  },
  describe: (_before, after) => ({ games: isUnderWay(after) ? 1 : 0 }),
});

export function freshGame(): Game {
  return newGame(crypto.getRandomValues(new BigUint64Array(1))[0].toString(36));
}

export function loadGame(key: string): Game | undefined {
  const saved = store.read(key);
  return saved && replay(saved);
}

export function saveGame(key: string, game: Game): void {
  const { seed, actions } = game;
  store.write(key, { seed, actions });
  if (game.turn) return;
  const outcome = outcomeOf(game);
  record.add({ id: seed, variant: 'Nine tiles', level: 'computer', outcome, at: Date.now() });
}
