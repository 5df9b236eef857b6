/** One game on the board, as a value: the engine's game, and what the board knows beyond it. */

import { act } from '../../game/act.js';
import { checkDice } from '../../game/checks.js';
import { FarkleError, refuse } from '../../game/errors.js';
import type { Action, Game, GameEvent, GameState, TurnEnd } from '../../game/game.js';
import { isTableAction } from '../../game/game.js';
import { handLeft, keepsAt, moverPosition } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import { findKeep, includesDice, type Keep, keepsOf } from '../../game/scoring.js';
import { type Decider, decidersOf } from '../seats/deciders.js';
import type { Hint } from '../seats/reasons.js';
import { facesAt, placesOf, type Selection } from './selection.js';

/** Where rolls come from: the game's seed, a person who taps real dice in, or the game's lender. */
export type DiceSource = 'seed' | 'taps' | 'host';

/** The host, the room or the daily challenge whose game is on the board. */
export interface Lender {
  /** The game as they last showed it. The board may still be on its way there. */
  latest: Game;
  /** The seats that are played here. By default, all but the computers'. */
  mySeats?: number[];
  forbidsHints?: boolean;
}

/** What is saved about a game beside its actions. */
export interface GameNotes {
  /** For how many rolls a hint was given. */
  hints: number;
  /** Whether a computer's seat made a move that was not its level's own. */
  unrated: boolean;
  /** Whether `farkle-end` has fired. */
  ended: boolean;
  /** While a game that has ended is open again: the outcome that it had. */
  told?: readonly number[];
  /** Whether the result has reached the record. */
  recorded: boolean;
}

/** A turn's points on their way into the scorepad, as digits or as a sum of combinations. */
export interface Draft {
  points: number;
  parts: readonly Keep[];
}

/** What has been entered of a turn with real dice, and is not in the game yet. */
export type Entering = Pick<Match, 'draft' | 'tapped' | 'takesOver'>;

export interface Match {
  readonly game: Game;
  /** By seat. */
  readonly deciders: readonly Decider[];
  readonly source: DiceSource;
  readonly lender?: Lender;
  /** The action that the lender has been asked for. */
  readonly request?: Action;
  readonly notes: GameNotes;
  /** The places in the roll of the dice that are outside the line. */
  readonly selected: Selection;
  /** The selections of this roll that Undo goes back through. */
  readonly earlier: readonly Selection[];
  /** The digits that made the selection. One of them may have brought several dice. */
  readonly typed?: readonly number[];
  readonly hint?: Hint;
  /** A hint is on its way: for a script that only shows it, or for a player who may play it. */
  readonly wantsHint?: 'toSee' | 'toPlay';
  /** What the computer will do with the dice that it has selected. */
  readonly plan?: 'roll' | 'bank';
  /** Whether the coming roll takes over the last bank. */
  readonly takesOver?: boolean;
  /** The real dice tapped in so far. Its presence means that any keep or offer is settled. */
  readonly tapped?: readonly number[];
  readonly draft?: Draft;
  /** With real dice, what Undo goes back to. It is not saved. */
  readonly previous?: Match;
  /** What Redo brings back. */
  readonly next?: Match;
  /** Whether it was Undo that led here, from `next`. */
  readonly isTakenBack?: boolean;
  /** What the roll on view could add to. Unlike the game's, it outlasts the end of the turn. */
  readonly openSet?: readonly number[];
}

export const NO_NOTES: GameNotes = { hints: 0, unrated: false, ended: false, recorded: false };

/** A stored selection is taken only if it is a person's, and a legal keep. */
export function matchOf(
  game: Game,
  notes = NO_NOTES,
  selected: Selection = [],
  lender?: Lender,
): Match {
  const match: Match = {
    game,
    deciders: decidersOf(game, lender),
    lender,
    source: lender ? 'host' : game.setup.seed === null ? 'taps' : 'seed',
    notes,
    selected: game.roll ? [] : selected,
    earlier: [],
  };
  if (!isChoosing(match) || !isKeep(game, selected)) return match;
  const steps = selected.map((_place, count) => selected.slice(0, count));
  return {
    ...match,
    selected,
    earlier: steps.filter((step) => !step.length || isKeep(game, step)),
  };
}

/** A computer's keep is made afresh wherever the game is opened, and its dice are tapped in after that. */
export function enteringOf(match: Match): Entering | undefined {
  const { draft, tapped, takesOver, source, game } = match;
  const isBegun = source === 'taps' && (draft ?? tapped) && (isPerson(match) || !game.roll);
  return isBegun ? { draft, tapped, takesOver: takesOver || undefined } : undefined;
}

/** Takes up a turn that was half entered, as far as it fits the game. */
export function withEntering(match: Match, { draft, tapped, takesOver }: Entering = {}): Match {
  const { game, source, selected } = match;
  if (source !== 'taps' || isOver(match) || (game.roll && !selected.length)) return match;
  const canTakeOver = !takesOver || !!game.offer;
  return {
    ...match,
    ...(draft && isPerson(match) && !game.roll && { draft }),
    ...(tapped && canTakeOver && { tapped, takesOver }),
  };
}

function isKeep(game: Game, selection: Selection): boolean {
  return !!game.roll && !!findKeep(keepsAt(moverPosition(game)), facesAt(game.roll, selection));
}

export function turnEndOf({ events }: Pick<Game, 'events'>): TurnEnd | undefined {
  return events.find((event): event is TurnEnd => event.type === 'bank' || event.type === 'farkle');
}

/** What the latest action brought about of one kind. */
export function eventOf<Type extends GameEvent['type']>(
  { events }: Pick<Game, 'events'>,
  type: Type,
): (GameEvent & { type: Type }) | undefined {
  return events.find((event): event is GameEvent & { type: Type } => event.type === type);
}

/** The part of a turn's points that was taken over. A turn that was entered whole tells nothing. */
export function takenOverIn(game: GameState): number {
  const end = turnEndOf(game);
  const { points, kept } = end ?? { kept: game.kept, points: game.turnPoints };
  if (end && !kept.length && !eventOf(game, 'takeOver')) return 0;
  return kept.reduce((rest, keep) => rest - keep.points, points);
}

/** The rule that made a farkle of a roll which would otherwise score, as its message. */
export function farkleCause(
  { type, roll }: TurnEnd,
  rules: Rules,
  openSet?: readonly number[],
): 'spoiled' | 'overshot' | undefined {
  if (type === 'bank') return undefined;
  if (rules.toxicTwos && includesDice(roll, [2, 2, 2, 2])) return 'spoiled';
  return keepsOf(roll, rules, openSet).length ? 'overshot' : undefined;
}

/** Whether a roll awaits a keep, or an offer its answer. */
export function isDecisionDue({ roll, offer }: GameState): boolean {
  return !!(roll ?? offer);
}

export function isUnderWay(game: Game): boolean {
  return game.actions.length > 0 && game.winner === null;
}

/** How many actions `later` adds to `earlier`; -1 if it is another game. */
export function leadOver(earlier: Game, later: Game): number {
  const { length } = earlier.actions;
  // Names are in no id, and without a seed they may be corrected, or be all that tells two games apart.
  const story = ({ id, setup, actions }: Game): string =>
    JSON.stringify([id, setup.seed ?? setup.seats, actions.slice(0, length)]);
  return story(later) === story(earlier) ? later.actions.length - length : -1;
}

/** The winner and then the scores, once there is a winner. */
export function outcomeOf({ winner, scores }: GameState): number[] | undefined {
  return winner === null ? undefined : [winner, ...scores];
}

export function isOver({ game }: Match): boolean {
  return game.winner !== null;
}

export function isPerson({ deciders, game }: Match, seat = game.turn): boolean {
  return deciders[seat].kind === 'person';
}

/** Whether the game waits for real dice to be tapped in. */
export function needsDice(match: Match): boolean {
  return (
    match.source === 'taps' && !isOver(match) && (!isDecisionDue(match.game) || !!match.tapped)
  );
}

/** Whether a person has a roll to choose from. */
export function isChoosing(match: Match): boolean {
  return !!match.game.roll && isDeciding(match);
}

/** Whether a person has a roll to choose from, or an offer to answer. */
export function isDeciding(match: Match): boolean {
  return isDecisionDue(match.game) && isPerson(match) && !match.tapped && !match.request;
}

/** How many of the lender's actions are yet to be shown. */
export function backlogOf({ game, lender }: Match): number {
  return lender ? lender.latest.actions.length - game.actions.length : 0;
}

/** Whether the board has a move to make by itself: the computer's, or one that was made elsewhere. */
export function isComputersMove(match: Match): boolean {
  if (match.lender) return backlogOf(match) > 0;
  return match.deciders[match.game.turn].kind === 'computer' && !isOver(match) && !needsDice(match);
}

export function selectedFaces({ game, selected }: Match): number[] {
  return game.roll ? facesAt(game.roll, selected) : [];
}

export function withNotes(match: Match, notes: Partial<GameNotes>): Match {
  return { ...match, notes: { ...match.notes, ...notes } };
}

export function withSelection(match: Match, selected: Selection): Match {
  const earlier = [...match.earlier, match.selected];
  return { ...match, selected, earlier, typed: undefined, tapped: undefined, next: undefined };
}

/** Selects exactly these faces, which must be a legal keep or none. */
export function withFaces(match: Match, dice: readonly number[]): Match {
  const faces = checkDice('dice', dice, [0, 6]);
  const { roll } = match.game;
  if (!roll) throw new FarkleError('illegal-action', 'no roll awaits a keep');
  if (faces.length && !findKeep(keepsAt(moverPosition(match.game)), faces)) {
    refuse('illegal-keep', 'dice', `dice that all score, from the roll ${roll.join(' ')}`, dice);
  }
  return withSelection(match, placesOf(roll, faces, match.selected));
}

/** The match at another point of its game, with nothing of the last roll left over. */
export function movedTo(match: Match, game: Game): Match {
  return {
    ...matchOf(game, match.notes, [], match.lender),
    previous: match.source === 'taps' ? match : undefined,
  };
}

/** The match with another game, such as a corrected one, in which the same turn is still being played. */
export function amendedTo(match: Match, game: Game): Match {
  const moved = movedTo(match, game);
  if (`${game.roll?.join()}` !== `${match.game.roll?.join()}`) return moved;
  const { selected, earlier } = matchOf(game, match.notes, game.roll ? match.selected : []);
  return withEntering({ ...moved, selected, earlier }, enteringOf(match));
}

/** The open set beside the dice that an action throws or, for a bank, keeps from. */
export function openSetOf(before: GameState, action: Action): readonly number[] | undefined {
  if (isTableAction(action)) return undefined;
  if (action.action === 'bank') return before.openSet;
  return handLeft(moverPosition(before), {
    keep: [...(action.keep ?? [])],
    takeOver: action.takeOver,
  }).openSet;
}

/** The dice of a bank stay outside the line, where they were, until the next roll. */
export function afterAction(match: Match, action: Action): Match {
  const game = act(match.game, action);
  if (isTableAction(action) && game.turn === match.game.turn) return amendedTo(match, game);
  const end = turnEndOf(game);
  const banked = (end?.type === 'bank' && end.kept.at(-1)?.dice) || [];
  const selected = placesOf(match.game.roll ?? [], banked, match.selected);
  const openSet = openSetOf(match.game, game.actions.at(-1) as Action);
  return { ...movedTo(match, game), selected, openSet };
}
