/** Referees the daily challenge: which day's game is on the board, and the one attempt at it. */

import { act } from '../../../game/act.js';
import { type Action, type Game, isTableAction } from '../../../game/game.js';
import { serializeGame, writeActions } from '../../../game/saved-game.js';
import { challengeOf, createDaily, reviewDaily } from '../../../review/daily.js';
import {
  type Attempt,
  ATTEMPTS,
  canBeFinished,
  dateOf,
  dayBefore,
  gameOf,
  isFinished,
  ranked,
  seriesOf,
  subjectOf,
  today,
} from '../../persistence/attempts.js';
import { Ledger, rounded } from '../../persistence/ledger.js';
import { Judge } from '../../session/judge.js';
import { isUnderWay, leadOver } from '../../session/match.js';
import type { Referee } from '../../session/referee.js';
import { awaitsReferee, isSwitchedOn, type Playing } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import type { FeatureHost } from '../feature.js';
import { streaksOf } from './calendar.js';

/** A timer set for midnight would miss it on a device that sleeps, or changes its time zone. */
const LOOK_MS = 10_000;

export class Challenger implements Referee {
  /** Works out the results that are missing. Any that fail are tried again when a panel opens. */
  readonly judge: Judge<Attempt>;
  #series = '';
  #today = '';
  #days?: { all: readonly Attempt[]; series: string; on: string; days: Map<string, Attempt[]> };
  /** The day on which a game was finished here whose result has yet to be looked at. */
  #unseenSince?: string;
  #panel?: Playing['panel'];
  readonly #watching = new Task();
  readonly #ledger: Ledger<Attempt>;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#ledger = new Ledger(ATTEMPTS, host);
    this.judge = new Judge(host, {
      waiting: () =>
        this.#ledger
          .where(({ verdict, score }) => !verdict && score !== undefined)
          .filter((one) => seriesOf(one) === this.#series),
      judge: (attempt, signal) => this.#judge(attempt, signal),
    });
  }

  /** The day's game, once it is on the board. */
  get game(): Game | undefined {
    const { state } = this.#host.session;
    return isSwitchedOn(state, 'daily') && !awaitsReferee(state)
      ? state.match?.ruling?.latest
      : undefined;
  }

  /** The attempts of the board's series by date, each day's with the one that counts first. */
  get days(): Map<string, Attempt[]> {
    const [all, on] = [this.#ledger.all(), today()];
    if (this.#days?.all !== all || this.#days.series !== this.#series || this.#days.on !== on) {
      const days = new Map<string, Attempt[]>();
      for (const one of all.filter((one) => seriesOf(one) === this.#series)) {
        days.set(dateOf(one), [...(days.get(dateOf(one)) ?? []), one]);
      }
      for (const [date, attempts] of days) days.set(date, ranked(attempts));
      this.#days = { all, series: this.#series, on, days };
    }
    return this.#days.days;
  }

  /** The days on which the attempt that counts is finished. */
  get playedDates(): string[] {
    return [...this.days].filter(([, [counted]]) => isFinished(counted)).map(([date]) => date);
  }

  /** As they stand now. Yesterday's game holds a streak open while it is on the board. */
  get streaks(): { current: number; longest: number } {
    const shown = this.game && challengeOf(this.game).date;
    return streaksOf(this.playedDates, shown === dayBefore(today()) ? shown : today());
  }

  /** The result to show and share: that of the game on the board, or until it ends, yesterday's. */
  get result(): Attempt | undefined {
    const dates = this.game ? [challengeOf(this.game).date, dayBefore(today())] : [];
    return dates.flatMap((date) => this.attemptOn(date) ?? []).find(isFinished);
  }

  /** The attempt that counts on a date. */
  attemptOn(date: string): Attempt | undefined {
    return ranked(this.#rowsOn(date)).at(0);
  }

  #rowsOn(date: string): Attempt[] {
    const wanted = subjectOf(date, this.#series);
    return this.#ledger.where(({ subject }) => subject === wanted);
  }

  follow({ options, panel }: Playing): void {
    if (!options || !isSwitchedOn({ options }, 'daily')) return this.disconnect();
    const series = (this.#series = options.settings.seed ?? '');
    const hasPanelChanged = panel !== this.#panel;
    this.#panel = panel;
    if (panel?.name === 'daily') this.#unseenSince = undefined;
    if (panel && hasPanelChanged) this.judge.failed.clear();
    this.#watching.follow([series, options.storageKey], (signal) => this.#watch(signal));
    if (hasPanelChanged || !this.game) this.#look();
  }

  disconnect(): void {
    this.#watching.stop();
    this.judge.stop();
  }

  #watch(signal: AbortSignal): void {
    const tick = (): void => {
      this.#host.clock(LOOK_MS, signal, tick);
      if (today() !== this.#today) this.#look();
    };
    this.#today = '';
    this.#ledger.watch(signal, () => void this.#look());
    tick();
  }

  /** Catches up with the calendar and with storage, and says whether the game has changed. */
  #look(): boolean {
    this.#today = today();
    const [shown, latest] = [this.game, this.#dueGame()];
    const isNews = !shown || leadOver(shown, latest) !== 0;
    const ruling = { latest, mySeats: [0], forbidsHints: true, isOneAttempt: true };
    if (isNews) this.#host.session.send({ type: 'rule', ruling });
    this.judge.look();
    return isNews;
  }

  #dueGame(): Game {
    const gameOn = (date: string): Game => {
      const attempt = this.attemptOn(date);
      return attempt ? gameOf(attempt) : createDaily(date, this.#series);
    };
    const shown = this.game && challengeOf(this.game);
    const todays = gameOn(this.#today);
    if (shown?.series !== this.#series) {
      const yesterdays = gameOn(dayBefore(this.#today));
      return isUnderWay(yesterdays) && !todays.actions.length ? yesterdays : todays;
    }
    const same = gameOn(shown.date);
    const isLookedAt = !!this.#panel || this.#unseenSince === this.#today;
    const goesOn = isUnderWay(same) && canBeFinished(shown.date);
    return goesOn || (same.winner !== null && isLookedAt) ? same : todays;
  }

  /** An action counts only if the game has not moved on meanwhile, and is stored before it is shown. */
  ask(action: Action): void {
    if (this.#look()) return;
    if (isTableAction(action)) return this.#host.session.send({ type: 'refuse' });
    const game = act(this.game as Game, action);
    const { date, series } = challengeOf(game);
    const [subject, device] = [subjectOf(date, series), this.#ledger.device];
    // Another device's attempt is carried on in a row of this one's, so that neither replaces the other.
    const own = this.#rowsOn(date).find((one) => one.device === device);
    const { id = `${subject} ${device}`, at = Date.now() } = own ?? {};
    const end = game.winner !== null && { score: game.scores[0] };
    this.#ledger.revise({ id, at, subject, device, moves: writeActions(game.actions), ...end });
    if (end) this.#unseenSince = this.#today;
    this.#look();
  }

  async #judge(attempt: Attempt, signal: AbortSignal): Promise<void> {
    const { session, tellDaily } = this.#host;
    const game = gameOf(attempt);
    const result = await session.winTables.ask(
      { rules: game.setup.rules, signal },
      (_, { signal }) => reviewDaily(game, { signal }),
    );
    const { date, expertScore, luck, cost, skill, grades } = result;
    const stored = this.#ledger.get(attempt.id);
    // Another window may have been quicker.
    if (stored?.moves !== attempt.moves || stored.verdict) return;
    const counts = this.attemptOn(date)?.id === attempt.id;
    const figures = { luck: rounded(luck), cost: rounded(cost), skill: rounded(skill) };
    this.#ledger.revise({ ...stored, verdict: { expertScore, ...figures, grades } });
    const streak = streaksOf(this.playedDates, date).current;
    if (counts)
      tellDaily({ ...result, gameId: game.id, seat: 0, streak, game: serializeGame(game) });
  }
}
