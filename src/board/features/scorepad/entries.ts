/** A game as it is written on the sheet: one entry for each turn, and for each change at the table. */

import { eventOf, turnEndOf } from '../../../game/events.js';
import {
  type Action,
  type Game,
  type GameState,
  isTableAction,
  type TableAction,
} from '../../../game/game.js';
import { historyOf } from '../../../review/history.js';

/** `open` is the turn that is being played. */
export type TurnKind = 'bank' | 'farkle' | 'instantWin' | 'open';

export interface Entry {
  kind: TurnKind | 'join' | 'return' | 'leave' | 'adjust';
  seat: number;
  /** From 0. An adjustment stands beside its seat's latest entry. */
  round: number;
  /** What it added to the seat's total. */
  points: number;
  total: number;
  actions: readonly Action[];
  startsLastTurn: boolean;
}

export function isTurn({ actions }: Pick<Entry, 'actions'>): boolean {
  return !isTableAction(actions[0]);
}

/** What a turn has come to, in the state after its latest action. */
export function turnKindOf(state: GameState): TurnKind {
  return (turnEndOf(state) ?? eventOf(state, 'instantWin'))?.type ?? 'open';
}

function tableKindOf(action: TableAction): Entry['kind'] {
  return 'back' in action ? 'return' : action.action;
}

/** Whether it says who is at the table, and so has no turn behind it. */
export function isSeating({ kind }: Entry): boolean {
  return kind === 'join' || kind === 'return' || kind === 'leave';
}

function listEntries(game: Game): Entry[] {
  const entries: Entry[] = [];
  const latestRound = new Map<number, number>();
  let open: Entry | undefined;
  for (const { before, action, after } of historyOf(game)) {
    const isTable = isTableAction(action);
    const seat = isTable ? after.events[0].seat : before.turn;
    const entry: Entry = {
      kind: isTable ? tableKindOf(action) : turnKindOf(after),
      seat,
      round: (action.action === 'adjust' ? latestRound.get(seat) : undefined) ?? before.round,
      points: after.scores[seat] - (before.scores[seat] ?? 0),
      total: after.scores[seat],
      actions: [...((!isTable && open?.actions) || []), action],
      startsLastTurn: !!eventOf(after, 'lastTurn'),
    };
    latestRound.set(seat, entry.round);
    if (entry.kind === 'open') open = entry;
    else entries.push(entry);
    // A turn that is cut short by a leave came to nothing, and is not written down.
    if (!after.roll) open = undefined;
  }
  return open ? [...entries, open] : entries;
}

const known = new WeakMap<Game, Entry[]>();

export function entriesOf(game: Game): readonly Entry[] {
  if (!known.has(game)) known.set(game, listEntries(game));
  return known.get(game) as Entry[];
}

/** The sheet's cells, by round and seat, up to the round that is being played. */
export function cellsOf(game: Game): Entry[][][] {
  const rounds = Array.from({ length: game.round + 1 }, () => game.seats.map((): Entry[] => []));
  for (const entry of entriesOf(game)) {
    if (entry.kind !== 'open') rounds[entry.round][entry.seat].push(entry);
  }
  return rounds;
}
