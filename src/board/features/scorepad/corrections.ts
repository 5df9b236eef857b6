/** A correction plays the game again from its entries, and lists all that comes out differently. */

import { FarkleError } from '../../../game/errors.js';
import { type Action, type Game, type GameState, startOf } from '../../../game/game.js';
import { replay, step } from '../../../game/replay.js';
import { tableOrder } from '../../../game/seating.js';
import { entriesOf, type Entry, isSeating, isTurn, turnKindOf } from './entries.js';

/** `index` is an entry's place in `entriesOf`. */
export type Correction =
  /** A turn's points, or 0 for a farkle; a late arrival's head start; or an adjustment's amount. */
  | { type: 'change'; index: number; points: number }
  /** The turns after one that is removed move up, and those from an inserted farkle on move down. */
  | { type: 'remove' | 'insert'; index: number }
  | { type: 'adjust'; seat: number; points: number };

/** What becomes of an entry that was not itself corrected. */
export type Effect =
  /** Its place is gone, its bank is no longer allowed, or its points stay without their dice. */
  | { fate: 'dropped' | 'scoreless' | 'asTotal'; entry: Entry }
  /** It now falls to another seat. */
  | { fate: 'moved'; entry: Entry; seat: number }
  /** A seat that is back in the game gets a farkle for a turn that it was not there for. */
  | { fate: 'missed'; seat: number; round: number };

export interface Proposal {
  game: Game;
  effects: Effect[];
}

/** What is to be played. The correction itself has no `was`, and is refused if it is not legal. */
interface Line {
  actions: readonly Action[];
  was?: Entry;
  /** Whose turn it is to stay, whatever comes before it. */
  owner?: number;
}

const FARKLE: Action = { action: 'enter', points: 0 };

class Rewriter {
  readonly actions: Action[] = [];
  readonly effects: Effect[] = [];
  #state: GameState;

  constructor(game: Game) {
    this.#state = startOf(game.setup);
  }

  write({ actions, was, owner }: Line): void {
    if (was && owner !== undefined && this.#state.left[owner]) {
      this.effects.push({ fate: 'dropped', entry: was });
      return;
    }
    if (owner !== undefined) this.#passTo(owner);
    const { turn, winner } = this.#state;
    // Without a join, every later seat would be someone else's.
    if (!was || (was.kind === 'join' && winner === null)) return this.#play(actions);
    const fate = this.#fateOf(actions, was);
    if (fate) this.effects.push({ fate, entry: was });
    const hasMoved = fate !== 'dropped' && isTurn(was) && turn !== (owner ?? was.seat);
    if (hasMoved) this.effects.push({ fate: 'moved', entry: was, seat: turn });
  }

  #fateOf(actions: readonly Action[], was: Entry): 'dropped' | 'scoreless' | 'asTotal' | undefined {
    const { kind, points } = was;
    if (this.#tries(actions, was)) return undefined;
    if (kind === 'bank' && this.#tries([{ action: 'enter', points }])) return 'asTotal';
    if ((kind !== 'bank' && kind !== 'farkle') || !this.#tries([FARKLE])) return 'dropped';
    return kind === 'bank' ? 'scoreless' : undefined;
  }

  #passTo(owner: number): void {
    for (let state; (state = this.#state).winner === null && state.turn !== owner;) {
      this.effects.push({ fate: 'missed', seat: state.turn, round: state.round });
      this.#play([FARKLE]);
    }
  }

  #play(actions: readonly Action[]): void {
    this.#state = actions.reduce(step, this.#state);
    this.actions.push(...actions);
  }

  /** Plays actions if they are legal, and if a turn of dice still comes to what it did. */
  #tries(actions: readonly Action[], was?: Entry): boolean {
    try {
      const after = actions.reduce(step, this.#state);
      const ended = after.turnCount - this.#state.turnCount;
      if (was && isTurn(was) && (turnKindOf(after) !== was.kind || ended > 1)) return false;
    } catch (error) {
      if (error instanceof FarkleError) return false;
      throw error;
    }
    this.#play(actions);
    return true;
  }
}

function rewrite(game: Game, lines: Line[], known: Effect[] = []): Proposal {
  const rewriter = new Rewriter(game);
  for (const line of lines) rewriter.write(line);
  return { game: replay(game.setup, rewriter.actions), effects: [...known, ...rewriter.effects] };
}

function spliced(game: Game, index: number, count: number, ...actions: Action[]): Proposal {
  const lines = entriesOf(game).map((was): Line => ({ actions: was.actions, was }));
  lines.splice(index, count, ...actions.map((action) => ({ actions: [action] })));
  return rewrite(game, lines);
}

/** Without a join, a return or a leave, everyone's turns stay their own. Whoever never came takes theirs along. */
function withoutSeating(game: Game, removed: Entry): Proposal {
  const gone = removed.kind === 'join' ? removed.seat : Infinity;
  const renumbered = (seat: number): number => seat - Number(seat > gone);
  // Whoever sat down after the seat that goes follows the one before it, of those who were there by then.
  const neighbour = (joiner: number): number => {
    const order = tableOrder(game).filter((seat) => seat < joiner);
    return order[order.indexOf(gone) - 1];
  };
  const rewritten = (action: Action, seat: number): Action => {
    if ('seat' in action) return { ...action, seat: renumbered(seat) };
    if ('back' in action) return { ...action, back: renumbered(seat) };
    if (action.action !== 'join' || action.after === undefined) return action;
    return { ...action, after: renumbered(action.after === gone ? neighbour(seat) : action.after) };
  };
  const others = entriesOf(game).filter((entry) => entry !== removed);
  const lines = others
    .filter(({ seat }) => seat !== gone)
    .map((was) => ({
      was,
      actions: was.actions.map((one) => rewritten(one, was.seat)),
      owner: isTurn(was) ? renumbered(was.seat) : undefined,
    }));
  const dropped = others.filter(({ seat }) => seat === gone);
  return rewrite(
    game,
    lines,
    dropped.map((entry) => ({ fate: 'dropped', entry })),
  );
}

/**
 * An adjustment is written last if it can be. One that reaches the target has to follow its seat's
 * turn, and in a finished game it may even have to come before that.
 */
function adjusted(game: Game, seat: number, points: number): Proposal {
  const entries = entriesOf(game).filter(({ kind }) => kind !== 'open');
  const own = entries.findLastIndex((entry) => entry.seat === seat);
  let refusal: unknown;
  for (const index of own < 0 ? [entries.length, 0] : [entries.length, own + 1, own]) {
    try {
      return spliced(game, index, 0, { action: 'adjust', seat, points });
    } catch (error) {
      refusal = error;
    }
  }
  throw refusal;
}

/** The corrected game. Throws the engine's error if the correction itself is not legal. */
export function propose(game: Game, correction: Correction): Proposal {
  if (correction.type === 'adjust') return adjusted(game, correction.seat, correction.points);
  const { index } = correction;
  const entry = entriesOf(game)[index];
  const [first] = entry.actions;
  if (correction.type === 'change') {
    const { points } = correction;
    if (first.action === 'join') return spliced(game, index, 1, { ...first, score: points });
    return spliced(
      game,
      index,
      1,
      first.action === 'adjust' ? { ...first, points } : { action: 'enter', points },
    );
  }
  if (correction.type === 'insert') return spliced(game, index, 0, FARKLE);
  return isSeating(entry) ? withoutSeating(game, entry) : spliced(game, index, 1);
}

/** The entry after which the others get their last turn. */
export function lastTurnStart(game: Game): Entry | undefined {
  if (game.leader === null) return undefined;
  return entriesOf(game).findLast((entry) => entry.startsLastTurn);
}

export function movesLastTurn(before: Game, after: Game): boolean {
  const [old, now] = [before, after].map(lastTurnStart);
  return old?.seat !== now?.seat || old?.round !== now?.round;
}

/** Whether a correction changes more than its own entry and the totals that follow from it. */
export function hasConsequences(before: Game, { game, effects }: Proposal): boolean {
  return effects.length > 0 || game.winner !== before.winner || movesLastTurn(before, game);
}
