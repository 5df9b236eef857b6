/** Gathers the player's mistakes, sets one position after another, and notes the answers. */

import type { FarkleError } from '../../../game/errors.js';
import type { Game } from '../../../game/game.js';
import type { FullPosition, Move } from '../../../game/position.js';
import type { Rules } from '../../../game/rules.js';
import { placesOf } from '../../../game/scoring.js';
import { cupsOf } from '../../../game/setup.js';
import type { Options } from '../../../players/options.js';
import { ratingOf } from '../../../review/grades.js';
import { hintFor } from '../../../words/reasons.js';
import { type Attempt, ATTEMPTS } from '../../persistence/attempts.js';
import { Ledger } from '../../persistence/ledger.js';
import type { Match } from '../../session/match.js';
import { ownGameOf } from '../../session/own-game.js';
import { loadError } from '../../session/patience.js';
import { isSwitchedOn, type Playing, settingsOf } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import type { FeatureHost } from '../feature.js';
import { type Answer, ANSWERS, Deck, MISTAKES, type OwnMistake } from './deck.js';
import { findPosition, latestDailies, type Mistake, mistakesIn } from './finder.js';
import { answersOf, isRight, type Lesson, moveFor, pressingDie, pressingFace } from './lesson.js';
import { readPosition, readPositionLink, writePosition } from '../../../review/position-link.js';
import { kindOf, kindsUnder, positionId } from './puzzle.js';

/** Beyond this many, the cheapest of the player's untried mistakes are let go. */
const MOST_UNTRIED = 30;

/** Why there is no position on the table, as its message. */
export type Absence =
  'practiceFinding' | 'practiceNone' | 'practiceFailed' | 'practiceBadLink' | 'codeNewer';

type Found = Pick<Lesson, 'position' | 'origin'> | Absence;

export class Tutor {
  /** As last read. */
  deck = new Deck();
  showing: Lesson | Absence = 'practiceFinding';
  #seen?: Game;
  #panel?: Playing['panel'];
  /** A link that has yet to be shown. */
  #link?: string;
  /** Positions whose table has not come. They wait until the panel opens again, and so block no others. */
  readonly #unready = new Set<string>();
  readonly #gathering = new Task();
  readonly #setting = new Task();
  readonly #answers: Ledger<Answer>;
  readonly #mistakes: Ledger<OwnMistake>;
  readonly #attempts: Ledger<Attempt>;
  /** The ids of the daily challenges whose mistakes have been looked for. */
  readonly #searched = new Set<string>();
  /** What `deck` was made from. */
  #dealt: unknown[] = [];
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#answers = new Ledger(ANSWERS, host);
    this.#mistakes = new Ledger(MISTAKES, host);
    this.#attempts = new Ledger(ATTEMPTS, host);
  }

  follow({ options, match, panel }: Playing): void {
    if (!isSwitchedOn({ options }, 'practice')) return this.disconnect();
    if (match.game !== this.#seen) this.#gather(match);
    this.#seen = match.game;
    if (panel === this.#panel) return;
    this.#panel = panel;
    if (panel?.name !== 'practice') return this.#setting.stop();
    this.#link = panel.code;
    this.#unready.clear();
    this.next();
  }

  disconnect(): void {
    this.#gathering.stop();
    this.#setting.stop();
    this.#seen = this.#panel = undefined;
  }

  next(): void {
    this.#read();
    this.#show('practiceFinding');
    this.#setting.follow([{}], (signal) => void this.#set(signal));
  }

  pressDie(place: number): void {
    const lesson = this.#openLesson();
    if (lesson) this.#show(pressingDie(lesson, place));
  }

  pressFace(face: number): void {
    const lesson = this.#openLesson();
    if (lesson) this.#show(pressingFace(lesson, face));
  }

  answer(action: Move['action']): void {
    const lesson = this.#openLesson();
    const move = lesson && moveFor(lesson, action);
    if (!lesson || !move) return;
    const answers = answersOf(lesson);
    const played = ratingOf(answers, move);
    const { position } = lesson;
    const [id, at] = [positionId(position), Date.now()];
    const isSolved = isRight(lesson, played);
    const kind = kindOf(position, isSolved ? answers : [answers[0], played]);
    const missed = !isSolved && { position: writePosition(position) };
    this.#answers.add({ id: `${id} ${at}`, at, kind, isRight: isSolved, ...missed });
    this.#read();
    this.#show({
      ...lesson,
      played,
      selected: placesOf(position.dice, move.keep, lesson.selected),
    });
  }

  #read(): void {
    const rows = [this.#answers.all(), this.#mistakes.all()] as const;
    if (rows.some((list, index) => list !== this.#dealt[index])) this.deck = new Deck(...rows);
    this.#dealt = [...rows];
  }

  #openLesson(): Lesson | undefined {
    const { showing } = this;
    return typeof showing === 'string' || showing.played ? undefined : showing;
  }

  #show(showing: Lesson | Absence): void {
    this.showing = showing;
    this.#host.redraw();
  }

  #ask<Result>(
    rules: Rules,
    signal: AbortSignal,
    call: (options: Options) => Promise<Result>,
  ): Promise<Result> {
    return this.#host.session.winTables.ask({ rules, signal }, (_, options) => call(options));
  }

  async #set(signal: AbortSignal): Promise<void> {
    try {
      if (!this.#link) await this.#gatherDailies(signal);
      const found = this.#linked() ?? this.#stored() ?? (await this.#fromPlay(signal));
      if (typeof found === 'string') return this.#show(found);
      const { position } = found;
      this.#unready.add(positionId(position));
      const hint = await this.#ask(position.rules, signal, (options) => hintFor(position, options));
      this.#unready.delete(positionId(position));
      this.#link = undefined;
      this.#show({ ...found, hint, selected: [] });
    } catch (error) {
      this.#show('practiceFailed');
      this.#host.report(loadError(error));
    }
  }

  #linked(): Found | undefined {
    if (!this.#link) return undefined;
    try {
      return { position: readPositionLink(this.#link), origin: 'practiceLinked' };
    } catch (caught) {
      const error = caught as FarkleError;
      this.#link = undefined;
      this.#host.report(error);
      return error.code === 'newer-version' ? 'codeNewer' : 'practiceBadLink';
    }
  }

  #stored(): Found | undefined {
    const card = this.deck.next(Date.now(), this.#unready);
    const origin = card?.missedAt ? 'practiceAgain' : 'practiceOwn';
    return card && { position: readPosition(card.position), origin };
  }

  /** The kinds take turns. The seed is the count of answers, so a position stays until it has one. */
  async #fromPlay(signal: AbortSignal): Promise<Found> {
    const { state } = this.#host.session;
    const { setup } = (state as Playing).match.game;
    const { rules, players } = state.match?.ruling
      ? { ...setup, players: setup.seats }
      : settingsOf(state);
    const { deck } = this;
    const count = deck.answers.length;
    const kinds = kindsUnder(rules, players.length);
    const search = {
      rules,
      seats: Math.min(2, players.length),
      seed: `practice:${count}`,
      kind: kinds[count % kinds.length],
      isKnown: (position: FullPosition) => deck.has(positionId(position)),
    };
    const position = await this.#ask(rules, signal, (options) => findPosition(search, options));
    return position ? { position } : 'practiceNone';
  }

  /** A game whose table cannot load is let go: its mistakes are not worth a word to the player. */
  #gather(match: Match): void {
    const own = ownGameOf(match);
    // Practice is with fair dice.
    if (!own || cupsOf(own.game.seats)) return;
    this.#gathering.follow([own.id], (signal) => {
      this.#ask(own.game.setup.rules, signal, (options) => mistakesIn(own, options)).then(
        (mistakes) => this.#keep(mistakes),
        this.#host.report,
      );
    });
  }

  /** The daily challenge may be on a board without practice, so its mistakes are fetched from here. */
  async #gatherDailies(signal: AbortSignal): Promise<void> {
    const games = latestDailies(this.#attempts.all()).filter(({ id }) => !this.#searched.has(id));
    try {
      for (const game of games) {
        const search = (options: Options): Promise<Mistake[]> =>
          mistakesIn({ game, seat: 0 }, options);
        this.#keep(await this.#ask(game.setup.rules, signal, search));
      }
    } catch (error) {
      // Practice goes on without them.
      this.#host.report(loadError(error));
    }
    for (const { id } of games) this.#searched.add(id);
  }

  /** Mistakes wait in line, so those that have been tried, or are too far back, are let go. */
  #keep(mistakes: Mistake[]): void {
    this.#read();
    const fresh = mistakes
      .map(({ position, cost }) => {
        return {
          id: positionId(position),
          at: Date.now(),
          cost,
          position: writePosition(position),
        };
      })
      .filter(({ id }) => !this.deck.has(id));
    if (!fresh.length) return;
    this.#mistakes.add(...fresh);
    this.#read();
    const waiting = this.deck.untried.slice(0, MOST_UNTRIED);
    this.#mistakes.remove(this.#mistakes.all().filter((one) => !waiting.includes(one)));
  }
}
