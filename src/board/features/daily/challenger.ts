/** Referees the daily challenge: which day's game is on the board, and the one attempt at it. */

import { act } from '../../../game/act.js';
import { type Action, type Game, isTableAction } from '../../../game/game.js';
import { serializeGame, writeActions } from '../../../game/serialize-game.js';
import { challengeOf, createDaily, reviewDaily } from '../../../review/daily.js';
import { loadError } from '../../seats/patience.js';
import { isUnderWay, leadOver } from '../../session/match.js';
import { awaitsDaily, type Change, type Playing } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import type { FeatureHost } from '../feature.js';
import { Ledger, rounded } from '../paper/ledger.js';
import { type Attempt, ATTEMPTS, dateOf, gameOf, isFinished } from './attempts.js';
import { ranked, seriesOf, subjectOf } from './attempts.js';
import { dayBefore, streaksOf, today } from './calendar.js';

/** A timer set for midnight would miss it on a device that sleeps, or changes its time zone. */
const LOOK_MS = 10_000;

export class Challenger {
  /** The attempts whose result could not be worked out. Each is tried again when a panel opens. */
  readonly failed = new Set<string>();
  #series = '';
  #today = '';
  #days?: { all: readonly Attempt[]; series: string; days: Map<string, Attempt[]> };
  /** The day on which a game was finished here whose result has yet to be looked at. */
  #unseenSince?: string;
  #panel?: Playing['panel'];
  readonly #watching = new Task();
  readonly #judging = new Task();
  readonly #ledger: Ledger<Attempt>;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#ledger = new Ledger(ATTEMPTS, host);
  }

  /** The day's game, once it is on the board. */
  get game(): Game | undefined {
    const { state } = this.#host.session;
    return state.options?.daily && !awaitsDaily(state) ? state.match?.lender?.latest : undefined;
  }

  /** The attempts of the board's series by date, each day's with the one that counts first. */
  get days(): Map<string, Attempt[]> {
    const all = this.#ledger.all();
    if (this.#days?.all !== all || this.#days.series !== this.#series) {
      const days = new Map<string, Attempt[]>();
      for (const one of all.filter((one) => seriesOf(one) === this.#series)) {
        days.set(dateOf(one), [...(days.get(dateOf(one)) ?? []), one]);
      }
      for (const [date, attempts] of days) days.set(date, ranked(attempts));
      this.#days = { all, series: this.#series, days };
    }
    return this.#days.days;
  }

  get playedDates(): string[] {
    return [...this.days].filter(([, day]) => day.some(isFinished)).map(([date]) => date);
  }

  /** The attempt that counts on a date. */
  attemptOn(date: string): Attempt | undefined {
    return ranked(this.#rowsOn(date)).at(0);
  }

  #rowsOn(date: string): Attempt[] {
    const wanted = subjectOf(date, this.#series);
    return this.#ledger.where(({ subject }) => subject === wanted);
  }

  follow({ options, match, panel }: Playing, change?: Change): void {
    if (!options?.daily) return this.disconnect();
    const series = (this.#series = options.settings.seed ?? '');
    const hasPanelChanged = panel !== this.#panel;
    this.#panel = panel;
    if (panel?.name === 'daily') this.#unseenSince = undefined;
    if (panel && hasPanelChanged) this.failed.clear();
    this.#watching.follow([series, options.storageKey], (signal) => this.#watch(signal));
    if (change?.type === 'request' && match.request) this.#answer(match.request);
    else if (hasPanelChanged || !this.game) this.#look();
  }

  disconnect(): void {
    this.#watching.stop();
    this.#judging.stop();
  }

  tryAgain(): void {
    this.failed.clear();
    this.#judgeNext();
  }

  /** Works out the results that are missing, one at a time. */
  #judgeNext(): void {
    const due = this.#ledger
      .where(({ verdict, score }) => !verdict && score !== undefined)
      .findLast((one) => seriesOf(one) === this.#series && !this.failed.has(one.id));
    this.#judging.follow(due && [due.id], (signal) => void this.#judge(due as Attempt, signal));
    this.#host.redraw();
  }

  #watch(signal: AbortSignal): void {
    const tick = (): void => {
      this.#host.clock(LOOK_MS, signal, tick);
      if (today() !== this.#today) this.#look();
    };
    this.#today = '';
    this.#ledger.watch(signal, () => this.#look());
    tick();
  }

  /** Catches up with the calendar and with storage. */
  #look(): void {
    this.#today = today();
    const [shown, due] = [this.game, this.#dueGame()];
    if (!shown || leadOver(shown, due) !== 0) this.#lend(due);
    this.#judgeNext();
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
    return isUnderWay(same) || (same.winner !== null && isLookedAt) ? same : todays;
  }

  #lend(latest: Game): void {
    this.#host.session.send({ type: 'lend', lender: { latest, mySeats: [0], forbidsHints: true } });
  }

  /** An action counts only if the game has not moved on meanwhile, and is stored before it is shown. */
  #answer(action: Action): void {
    const seen = this.game as Game;
    this.#look();
    if (this.game !== seen) return;
    if (isTableAction(action)) return this.#lend(seen);
    const game = act(seen, action);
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
    const { session, report, tellDaily } = this.#host;
    const game = gameOf(attempt);
    try {
      const question = { rules: game.setup.rules, signal };
      const result = await session.advisor.ask(question, (_, { signal }) =>
        reviewDaily(game, { signal }),
      );
      const { expertScore, luck, cost, skill, grades } = result;
      const stored = this.#ledger.get(attempt.id);
      // Another window may have been quicker.
      if (stored?.moves === attempt.moves && !stored.verdict) {
        const counted = this.attemptOn(result.date);
        const figures = { luck: rounded(luck), cost: rounded(cost), skill: rounded(skill) };
        this.#ledger.revise({ ...stored, verdict: { expertScore, ...figures, grades } });
        const streak = streaksOf(this.playedDates, result.date).current;
        if (counted?.id === attempt.id) {
          tellDaily({ ...result, gameId: game.id, seat: 0, streak, game: serializeGame(game) });
        }
      }
      this.#judging.stop();
      if (this.game) this.#look();
    } catch (error) {
      this.failed.add(attempt.id);
      report(loadError(error));
      this.#judgeNext();
    }
  }
}
