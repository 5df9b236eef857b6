/** One game on the board, as a value: the engine's game, and what the board knows beyond it. */

import { act } from '../../game/act.js';
import { checkDice } from '../../game/checks.js';
import { FarkleError, refuse } from '../../game/errors.js';
import { turnEndOf } from '../../game/events.js';
import { type Action, type Game, type GameState, isTableAction } from '../../game/game.js';
import { handLeft, keepsAt, moverPosition } from '../../game/position.js';
import { facesAt, findKeep, placesOf } from '../../game/scoring.js';
import type { SeatNotes } from '../../rooms/protocol.js';
import type { Hint } from '../../words/advice-text.js';
import { type Decider, decidersOf } from './deciders.js';
import { type Selection } from './selection.js';

/** Where rolls come from: the game's seed, a person who taps real dice in, or the game's referee. */
export type DiceSource = 'seed' | 'taps' | 'referee';

/** What a game's referee has last said of it. */
export interface Ruling {
  /** The game as it stands. The board may still be on its way there. */
  latest: Game;
  /** The seats that are played here. By default, all but the computers'. */
  mySeats?: number[];
  forbidsHints?: boolean;
  /** The room that the game is in: its id, this device's seat, and what it has noted of each seat. */
  room?: { id: string; you: number | null; seats: readonly SeatNotes[] };
  /** Whether each device has one attempt at the same dice. */
  isOneAttempt?: boolean;
  /** Whether `latest` only holds the place of a game whose referee has yet to load. */
  isPending?: boolean;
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

/** What has been entered of a turn with real dice, and is not in the game yet. */
export type Entering = Pick<Match, 'isThrowing' | 'takesOver' | 'scratch'>;

export interface Match {
  readonly game: Game;
  /** By seat. */
  readonly deciders: readonly Decider[];
  readonly source: DiceSource;
  readonly ruling?: Ruling;
  /** The action that the referee has been asked for. */
  readonly request?: Action;
  /** Whether the host has been asked for another game. */
  readonly wantsRematch?: boolean;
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
  /** With real dice: whether any keep or offer is settled, so that only the dice are missing. */
  readonly isThrowing?: boolean;
  /** Whatever the scorepad has noted of this roll or turn. The session saves it, and never looks inside. */
  readonly scratch?: unknown;
  /** What the roll on view could add to. Unlike the game's, it outlasts the end of the turn. */
  readonly openSet?: readonly number[];
}

export const NO_NOTES: GameNotes = { hints: 0, unrated: false, ended: false, recorded: false };

/** A stored selection is taken only if it is a person's, and a legal keep. */
export function matchOf(
  game: Game,
  notes = NO_NOTES,
  selected: Selection = [],
  ruling?: Ruling,
): Match {
  const match: Match = {
    game,
    deciders: decidersOf(game, ruling),
    ruling,
    source: ruling ? 'referee' : game.setup.seed === null ? 'taps' : 'seed',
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
  const { isThrowing, takesOver, scratch, source, game } = match;
  const isBegun = source === 'taps' && (scratch ?? isThrowing) && (isPerson(match) || !game.roll);
  return isBegun ? { isThrowing, takesOver: takesOver || undefined, scratch } : undefined;
}

/** Takes up a turn that was half entered, as far as it fits the game. */
export function withEntering(match: Match, entering: Entering = {}): Match {
  const { game, source, selected } = match;
  if (source !== 'taps' || isOver(match) || (game.roll && !selected.length)) return match;
  const hasLostOffer = entering.takesOver && !game.offer;
  return { ...match, ...(hasLostOffer ? { scratch: entering.scratch } : entering) };
}

function isKeep(game: Game, selection: Selection): boolean {
  return !!game.roll && !!findKeep(keepsAt(moverPosition(game)), facesAt(game.roll, selection));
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
    match.source === 'taps' && !isOver(match) && (!isDecisionDue(match.game) || !!match.isThrowing)
  );
}

/** Whether a person has a roll to choose from. */
export function isChoosing(match: Match): boolean {
  return !!match.game.roll && isDeciding(match);
}

/** Whether a person has a roll to choose from, or an offer to answer. */
export function isDeciding(match: Match): boolean {
  return isDecisionDue(match.game) && isPerson(match) && !match.isThrowing && !match.request;
}

/** How many of the referee's actions are yet to be shown. */
export function backlogOf({ game, ruling }: Match): number {
  return ruling ? ruling.latest.actions.length - game.actions.length : 0;
}

/** Whether the board has a move to make by itself: the computer's, or one that was made elsewhere. */
export function isComputersMove(match: Match): boolean {
  if (match.ruling) return backlogOf(match) > 0;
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
  return {
    ...match,
    selected,
    earlier,
    typed: undefined,
    isThrowing: undefined,
    scratch: undefined,
  };
}

/** Selects exactly these faces, which must be a legal keep or none. `places` say which of a cup's dice. */
export function withFaces(match: Match, dice: readonly number[], places = match.selected): Match {
  const { roll, thrown } = match.game;
  const faces = checkDice('dice', dice, [0, 6], !!thrown);
  if (!roll) throw new FarkleError('illegal-action', 'no roll awaits a keep');
  if (faces.length && !findKeep(keepsAt(moverPosition(match.game)), faces)) {
    refuse('illegal-keep', 'dice', `dice that all score, from the roll ${roll.join(' ')}`, dice);
  }
  return withSelection(match, placesOf(roll, faces, places));
}

/** The match at another point of its game, with nothing of the last roll left over. */
function movedTo({ notes, ruling }: Match, game: Game): Match {
  return matchOf(game, notes, [], ruling);
}

/** The match with another game, such as a corrected one, in which the same turn is still being played. */
export function amendedTo(match: Match, game: Game): Match {
  if (game.roll?.join() !== match.game.roll?.join()) return movedTo(match, game);
  const selected = game.roll ? match.selected : [];
  return withEntering(matchOf(game, match.notes, selected, match.ruling), enteringOf(match));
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
  const game = (backlogOf(match) === 1 && match.ruling?.latest) || act(match.game, action);
  if (isTableAction(action) && game.turn === match.game.turn) return amendedTo(match, game);
  const end = turnEndOf(game);
  const banked = (end?.type === 'bank' && end.kept.at(-1)?.dice) || [];
  const selected = placesOf(match.game.roll ?? [], banked, match.selected);
  const openSet = openSetOf(match.game, game.actions.at(-1) as Action);
  return { ...movedTo(match, game), selected, openSet };
}
