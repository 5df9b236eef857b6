/** What the players are called, and their game in sentences. */

import { UNIT } from '../game/checks.js';
import { eventOf, farkleCause, turnEndOf } from '../game/events.js';
import type { GameState, TurnEnd } from '../game/game.js';
import { penaltyFarkle } from '../game/rules.js';
import { seatsFrom } from '../game/seating.js';
import { mayTakeOver } from '../game/turn-end.js';
import { NEAR_FINISH } from './smaller-bank.js';
import { sentences, type Translator } from './translator.js';

/** How many characters of a name fit in a sentence. */
const NAME_LENGTH = 16;
const RIGHT_TO_LEFT = /[\u0590-\u08ff]/;
/** A flag, or a letter or emoji with its marks and all that is joined to it. */
const CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{EMod}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** By the words that are really shown, since a language may lack them and be shown in English. */
export function isRightToLeft({ t }: Translator): boolean {
  return RIGHT_TO_LEFT.test(t('turn'));
}

/** Cuts between whole characters, and keeps a right-to-left name from reordering its sentence. */
function inSentence(name: string): string {
  const characters = name.match(CHARACTER) ?? [];
  const cut =
    characters.length > NAME_LENGTH ? `${characters.slice(0, NAME_LENGTH - 1).join('')}…` : name;
  return RIGHT_TO_LEFT.test(cut) ? `\u2068${cut}\u2069` : cut;
}

/** What a penalty is called, by the farkle in a row that brings it. */
export const PENALTIES = ['penaltyEach', 'penaltySecond', 'penalty'] as const;

/** In a last turn, the best of the others' scores. */
export function scoreToBeat(game: GameState): number | undefined {
  const { rounds, target } = game.setup.rules;
  const others = seatsFrom(game)
    .slice(1)
    .map((seat) => game.scores[seat]);
  const best = Math.max(...others);
  const isLast = rounds ? game.turnCount && game.round === rounds - 1 : best >= target;
  return isLast && others.length && game.winner === null ? best : undefined;
}

export interface Viewpoint {
  /** Whether Medium is moving for Expert. */
  standIn?: boolean;
  /** Whether the game is someone else's, so that nobody in it is "you". */
  isOnlooker?: boolean;
  /** In a game with a referee, the seats that are played here. */
  mySeats?: readonly number[];
}

export class Narrator {
  readonly #game: GameState;
  readonly #words: Translator;
  readonly #viewpoint: Viewpoint;

  constructor(game: GameState, words: Translator, viewpoint: Viewpoint = {}) {
    this.#game = game;
    this.#words = words;
    this.#viewpoint = viewpoint;
  }

  name(seat: number): string {
    const { t } = this.#words;
    const { seats } = this.#game;
    const { name, level } = seats[seat];
    if (!level) return name || (this.#isYou(seat) ? t('you') : t('player', { number: seat + 1 }));
    const alike = seats.filter((other) => other.level === level);
    const ordinal =
      alike.length > 1 ? ` ${this.#words.number(alike.indexOf(seats[seat]) + 1)}` : '';
    const own = name || t(level) + ordinal;
    return this.#viewpoint.standIn && level === 'expert' ? t('standIn', { name: own }) : own;
  }

  /** The values with which a message speaks of a seat. */
  about(seat: number): { name: string; you: boolean } {
    const name = this.name(seat);
    const { seats } = this.#game;
    const cut = seats[seat].name ? inSentence(name) : name;
    const alike = seats.filter((other) => other.name && inSentence(other.name) === cut);
    return {
      name: alike.length > 1 ? `${cut} #${this.#words.number(seat + 1)}` : cut,
      you: this.#isYou(seat),
    };
  }

  /** `openSet` is the one beside the turn's last roll. */
  turnEnd(end: TurnEnd, openSet?: readonly number[]): string {
    const { t } = this.#words;
    const { type, seat, points, penalty } = end;
    const { rules } = this.#game.setup;
    const values = { ...this.about(seat), points };
    if (type === 'bank') return t('banked', values);
    const cost = penalty && t(PENALTIES[penaltyFarkle(rules) - 1], { points: penalty });
    const cause = farkleCause(end, rules, openSet);
    return sentences(t('farkle'), cause && t(cause), t(points ? 'lost' : 'noPoints', values), cost);
  }

  result(winner: number): string {
    const { t } = this.#words;
    const { scores, turnCount, setup } = this.#game;
    const roll = eventOf(this.#game, 'instantWin')?.roll;
    if (roll) {
      const cause = t('winsAtOnce', { dice: this.#words.faces(roll) });
      return sentences(cause, t('wins', this.about(winner)));
    }
    if (scores.length === 1) return t('alone', { points: scores[0], count: turnCount });
    const best = seatsFrom(this.#game)
      .map((seat) => scores[seat])
      .sort((a, b) => b - a)
      .slice(0, 2);
    const shown = best.map((score) => this.#words.number(score)).join('\u00a0–\u00a0');
    const tie = setup.rules.rounds ? 'tieInRounds' : 'tie';
    const detail = best[0] === best[1] ? t(tie) : t('finalScore', { scores: shown });
    return sentences(t('wins', this.about(winner)), best.length > 1 && detail);
  }

  /**
   * In a last turn or near an exact target, what the mover still needs beyond the turn's points and
   * those `selected`.
   */
  chase(selected = 0, game = this.#game): string {
    const { exactTarget, target } = game.setup.rules;
    const total = game.scores[game.turn] + game.turnPoints + selected;
    const room = target - total;
    const who = this.about(game.turn);
    if (exactTarget)
      return room && room <= NEAR_FINISH ? this.#words.t('exactly', { ...who, points: room }) : '';
    const points = scoreToBeat(game);
    if (points === undefined) return '';
    const needed = (Math.floor((points - total) / UNIT) + 1) * UNIT;
    const isAhead = needed <= 0;
    return this.#words.t(isAhead ? 'lastTurnAhead' : 'lastTurn', { ...who, points, needed });
  }

  /** Which dice add to an open set. */
  openSet(set: readonly number[] = []): string {
    return set.length ? this.#words.t('setOpen', { face: set[0] }) : '';
  }

  /** Between turns: the result, or whose roll it is and what they may take over. */
  outlook(): string {
    const { winner, turn, offer } = this.#game;
    if (winner !== null) return this.result(winner);
    const who = this.about(turn);
    const chase = this.chase();
    // The chase names whose turn it is, but a person here is also told what to do.
    const next = (offer || who.you || !chase) && this.#words.t(offer ? 'offered' : 'toRoll', who);
    return sentences(chase, next, this.noOffer(), !chase && this.openSet(offer?.openSet));
  }

  /** Under `piggyback`, why the next player may not take a bank over. */
  noOffer(): string {
    const { setup, scores, opened, turn } = this.#game;
    const { rules } = setup;
    const end = turnEndOf(this.#game);
    if (!rules.piggyback || end?.type !== 'bank' || end.seat === turn) return '';
    if (mayTakeOver(rules, scores[turn], opened[turn], end.points)) return '';
    const isEarly = rules.opening > 0 && !opened[turn];
    return this.#words.t(isEarly ? 'noOfferYet' : 'noOfferNear', this.about(turn));
  }

  /** "You" is the only person at the board, unless they have a name; or the only seat played here. */
  #isYou(seat: number): boolean {
    const { mySeats } = this.#viewpoint;
    if (mySeats) return mySeats.join() === `${seat}`;
    const { seats } = this.#game;
    const isOnlyPerson = seats.every(({ level }, index) => !level === (index === seat));
    return isOnlyPerson && !seats[seat].name && !this.#viewpoint.isOnlooker;
  }
}

export const SIGNED = { signDisplay: 'exceptZero' } as const;

/** Who has just joined, left or had their total adjusted, if anyone has. */
export function tableNews({ events }: GameState, narrator: Narrator, words: Translator): string {
  const event = events.at(0);
  if (event?.type === 'adjust') {
    const change = words.number(event.points, SIGNED);
    return words.t('adjusted', { ...narrator.about(event.seat), change });
  }
  if (event?.type !== 'join' && event?.type !== 'leave') return '';
  return words.t(event.type === 'join' ? 'joins' : 'leaves', narrator.about(event.seat));
}
