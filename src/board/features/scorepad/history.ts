/** What Undo goes back to, and Redo brings back. It lasts as long as the page. */

import { turnEndOf } from '../../../game/events.js';
import type { Command } from '../../session/commands.js';
import { isDecisionDue, isPerson, type Match } from '../../session/match.js';
import { beforeLatestAction, canUndo, withoutLatestSelection } from '../../session/moves.js';
import type { Change } from '../../session/state.js';
import { asScratch, scratchOf } from './scratch.js';

/** A match, and the one before its game's latest change. */
interface Moment {
  match: Match;
  before?: Moment;
  /** The match after that change, if it interrupted a half-entered turn. */
  resumed?: Match;
}

const NEW_INPUT: Change['type'][] = ['play', 'revise', 'takeBack', 'select', 'tap', 'start'];

/** What has been entered of a turn and is not yet in the game, in a form that compares. */
function turnSoFar({ game, scratch, selected, isThrowing }: Match): string | undefined {
  // Banked dice stay selected while they are on show.
  const kept = game.roll ? selected : [];
  const isBegun = scratch ?? (isThrowing || kept.length);
  return isBegun ? JSON.stringify([scratch, kept, !!isThrowing]) : undefined;
}

export class UndoHistory {
  /** Whether it was Undo that led here, from `next`. */
  isTakenBack = false;
  #before?: Moment;
  #undone: Moment[] = [];

  /** The match before the game's latest change. */
  get previous(): Match | undefined {
    return this.#before?.match;
  }

  /** What Redo brings back. */
  get next(): Match | undefined {
    return this.#undone.at(-1)?.match;
  }

  /** Anything new leaves nothing to redo. */
  follow(before: Match, after: Match, change?: Change): void {
    // What another window has entered comes without a change.
    const isNew = change
      ? NEW_INPUT.includes(change.type) && !('isRestored' in change && change.isRestored)
      : before.scratch !== after.scratch;
    if (!isNew) return;
    this.#undone = [];
    this.isTakenBack = false;
    if (change?.type === 'start') this.#before = undefined;
    if (change?.type !== 'play' && change?.type !== 'revise') return;
    const { draft } = scratchOf(before);
    // A sum that a farkle has lost comes back with its turn. One that was banked is entered afresh.
    const isLost = draft?.parts.length && turnEndOf(after.game)?.type === 'farkle';
    const scratch = after.scratch || isLost ? before.scratch : undefined;
    const resumed = turnSoFar(after) && turnSoFar(after) === turnSoFar(before) ? after : undefined;
    this.#before = { match: { ...before, scratch }, before: this.#before, resumed };
  }

  /** With real dice nothing is random, so Undo reaches back through the whole game. */
  canUndo(match: Match): boolean {
    return canUndo(match) || !!(match.scratch ?? this.#before ?? match.game.actions.length);
  }

  undo(match: Match): Command {
    this.#undone.push({ match, before: this.#before });
    this.isTakenBack = true;
    return { type: 'restore', match: this.#withoutLatestInput(match) };
  }

  redo(): Command | undefined {
    const next = this.#undone.pop();
    if (!next) return undefined;
    this.#before = next.before;
    this.isTakenBack = false;
    return { type: 'restore', match: { ...next.match, wantsHint: undefined } };
  }

  /** Goes back to before the latest roll, with these of its dice still tapped in. */
  reopenRoll(tapped: readonly number[]): Command {
    this.#undone = [];
    const match = this.#stepBack() as Match;
    return {
      type: 'restore',
      match: { ...match, scratch: asScratch({ tapped }), wantsHint: undefined },
    };
  }

  /** Without a selection, a tapped die, a sum, a settled move or an entry, whichever came last. */
  #withoutLatestInput(match: Match): Match {
    // What was entered since a correction goes first, then the correction, then the turn before it.
    const resumed = this.#before?.resumed;
    if (resumed)
      return turnSoFar(match) === turnSoFar(resumed) ? (this.#stepBack() as Match) : resumed;
    if (canUndo(match)) return withoutLatestSelection(match);
    const tapped = scratchOf(match).tapped.slice(0, -1);
    if (match.scratch) return { ...match, scratch: asScratch({ tapped }) };
    const isSettled = match.isThrowing && isDecisionDue(match.game) && isPerson(match);
    return isSettled
      ? { ...match, isThrowing: undefined, takesOver: false }
      : this.#withoutEntry(match);
  }

  /** The computer would only move again, so its moves go too. */
  #withoutEntry(match: Match): Match {
    const back = this.#stepBack() ?? beforeLatestAction(match);
    if (back.plan === 'roll') return { ...back, isThrowing: true };
    const isComputers = !isPerson(back) && isDecisionDue(back.game) && back.game.actions.length > 0;
    return isComputers && match.game.actions.at(-1)?.action === 'bank'
      ? this.#withoutEntry(back)
      : { ...back, isThrowing: undefined, takesOver: false, wantsHint: undefined };
  }

  #stepBack(): Match | undefined {
    const { match, before } = this.#before ?? {};
    this.#before = before;
    return match;
  }
}
