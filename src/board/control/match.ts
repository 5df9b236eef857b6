/** One game on the board: the engine's game, the dice that are selected, and the hint. */

import { act } from '../../game/act.js';
import { checkDice } from '../../game/checks.js';
import { FarkleError, refuse } from '../../game/errors.js';
import type { Action, Game, TurnEnd } from '../../game/game.js';
import { findKeep } from '../../game/scoring.js';
import type { LevelName } from '../../game/setup.js';
import type { RatedMove } from '../../players/expert.js';
import { type Offers, offersOf } from './offers.js';
import { facesAt, placesOf, type Selection, withDie, withoutDie } from './selection.js';

/** What the board knows about a game beyond its actions. */
export interface GameNotes {
  /** The places in the roll of the dice that are outside the line. */
  selected: number[];
  /** For how many rolls a hint was given. */
  hints: number;
  /** Whether a computer's seat made a move that was not its level's own. */
  unrated: boolean;
  /** Whether `farkle-end` has fired. */
  ended: boolean;
  /** Whether the result has been offered to the record. */
  recorded: boolean;
}

/** A change to a match. */
export type Change =
  /** A game with real dice can be taken back and end again; `isFirstEnd` is true only once. */
  | { type: 'play'; before: Game; isFirstEnd?: boolean }
  | { type: 'select' | 'hint' | 'takeBack' }
  /** The match is new to the board: just made, or read from storage. */
  | { type: 'start'; resumed: boolean };

export function turnEndOf({ events }: Pick<Game, 'events'>): TurnEnd | undefined {
  return events.find((event): event is TurnEnd => event.type === 'bank' || event.type === 'farkle');
}

export function isUnderWay(game: Game): boolean {
  return game.actions.length > 0 && game.winner === null;
}

export class Match {
  game: Game;
  notes: GameNotes;
  /** Every move of this roll, best first, once a hint is given. */
  hint?: RatedMove[];
  /** Real dice: whether the keep is settled and the next roll is being tapped in. */
  throwing = false;
  /** The selections of this roll that Undo goes back through. */
  #earlier: Selection[] = [];
  readonly #changed: (change: Change) => void;

  constructor(game: Game, notes: GameNotes | undefined, changed: (change: Change) => void) {
    this.game = game;
    this.notes = {
      selected: [],
      hints: 0,
      unrated: false,
      ended: false,
      recorded: false,
      ...notes,
    };
    this.#changed = changed;
    if (game.roll && (this.level || !this.offers.keep)) this.notes.selected = [];
    if (this.offers.keep) this.#earlier = [[]];
  }

  /** The level of the seat to act, if it is a computer's. */
  get level(): LevelName | undefined {
    return this.game.setup.seats[this.game.turn].level;
  }

  get isOver(): boolean {
    return this.game.winner !== null;
  }

  /** Whether a person has a roll to choose from. */
  get isChoosing(): boolean {
    return !!this.game.roll && !this.level && !this.throwing;
  }

  /** Whether the game waits for real dice to be tapped in. */
  get needsDice(): boolean {
    return this.game.setup.seed === null && !this.isOver && (this.throwing || !this.game.roll);
  }

  get canUndo(): boolean {
    return this.isChoosing && this.#earlier.length > 0;
  }

  get offers(): Offers {
    return offersOf(this.game, this.notes.selected, this.hint?.[0]);
  }

  /** Moves a die out of the circle or back, with any others that it needs. False if it cannot. */
  press(place: number): boolean {
    const { roll } = this.game;
    if (!roll || !this.isChoosing) return false;
    const { selected } = this.notes;
    const { keeps } = this.offers;
    const previous = this.#earlier.at(-1);
    const isSelected = selected.includes(place);
    // A die that came out with a combination takes that combination back with it.
    if (isSelected && previous && !previous.includes(place) && previous.length < selected.length) {
      return this.undo();
    }
    const next = (isSelected ? withoutDie : withDie)(roll, keeps, selected, place);
    if (next) this.#setSelection(next);
    return !!next;
  }

  /** Selects exactly these faces, which must be a legal keep or none. */
  select(dice: readonly number[]): void {
    const faces = checkDice('dice', dice, [0, 6]);
    const { roll } = this.game;
    if (!roll) throw new FarkleError('illegal-action', 'no roll awaits a keep');
    if (faces.length && !findKeep(this.offers.keeps, faces)) {
      refuse('illegal-keep', 'dice', `dice that all score, from the roll ${roll.join(' ')}`, dice);
    }
    this.#setSelection(placesOf(roll, faces, this.notes.selected));
  }

  /** Takes back the latest selection. False if there is none. */
  undo(): boolean {
    const previous = this.canUndo && this.#earlier.pop();
    if (!previous) return false;
    this.notes.selected = [...previous];
    this.#changed({ type: 'select' });
    return true;
  }

  /** Rolls on with the selection. With real dice that only settles it, until `dice` are given. */
  roll(dice?: readonly number[]): void {
    const { roll, setup } = this.game;
    if (setup.seed === null && !dice && this.offers.dice && !this.isOver) {
      this.throwing = !!roll;
      this.#changed({ type: 'select' });
    } else {
      this.play({ action: 'roll', keep: roll ? facesAt(roll, this.notes.selected) : [], dice });
    }
  }

  /** Banks the richest keep that may be banked. Without one, the engine's error says why. */
  bank(): void {
    const { bank, keeps } = this.offers;
    this.play(bank ?? { action: 'bank', keep: keeps.at(0)?.dice ?? [] });
  }

  play(action: Action): void {
    const before = this.game;
    const game = act(before, action);
    const end = turnEndOf(game);
    const banked = (end?.type === 'bank' && end.kept.at(-1)?.dice) || [];
    this.#moveTo(game, placesOf(before.roll ?? [], banked, this.notes.selected));
    this.#changed({ type: 'play', before });
  }

  /** A host's action. Supplying real dice needs no keep, since the board has that already. */
  playForHost(action: Action): void {
    if (this.throwing && action?.action === 'roll' && !action.keep) return this.roll(action.dice);
    // The action is tried first, so that an illegal one leaves no mark.
    if (this.level && this.game.roll && act(this.game, action)) this.notes.unrated = true;
    this.play(action);
  }

  /** Returns to an earlier point of the game. Only real dice allow that. */
  takeBack(game: Game): void {
    this.#moveTo(game, []);
    this.#changed({ type: 'takeBack' });
  }

  showHint(moves: RatedMove[]): void {
    if (!this.hint) this.notes.hints++;
    this.hint = moves;
    this.#changed({ type: 'hint' });
  }

  #moveTo(game: Game, selected: number[]): void {
    this.game = game;
    this.notes.selected = selected;
    this.hint = undefined;
    this.throwing = false;
    this.#earlier = [];
  }

  #setSelection(selection: Selection): void {
    this.#earlier.push(this.notes.selected);
    this.notes.selected = [...selection];
    this.throwing = false;
    this.#changed({ type: 'select' });
  }
}
