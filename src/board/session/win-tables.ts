/** The board's one way to the win table: for Expert's moves, hints, the coach and the review. */

import { type Cups, cupsKey } from '../../game/cup.js';
import type { FullPosition } from '../../game/position.js';
import { type Rules, rulesKey } from '../../game/rules.js';
import type { Options } from '../../players/options.js';
import type * as Expert from './expert.js';
import type { TableHost } from './hosts-table.js';
import { type Clock, patiently } from './patience.js';

export type LoadExpert = () => Promise<typeof Expert>;

export const loadExpert: LoadExpert = () => import('./expert.js');

export interface WinTablesHost extends TableHost {
  clock: Clock;
  loadExpert: LoadExpert;
  /** The table that is being held has arrived. */
  ready(): void;
}

/** What a game's tables are for. A position says that too. */
export interface RulesAndCups {
  rules: Rules;
  cups?: Cups;
}

function keyOf({ rules, cups }: RulesAndCups): string {
  return rulesKey(rules) + cupsKey(cups);
}

export interface Question extends RulesAndCups {
  signal: AbortSignal;
  /** How long to wait without progress. */
  ms?: number;
  /** Whether that time runs out even while a solve makes progress. */
  isHasty?: boolean;
  /** Called with 0 to 1 while the table is being solved. */
  onProgress?(fraction: number): void;
}

type Call<Answer> = (expert: typeof Expert, options: Options) => Promise<Answer>;

/** Longer than a table's own fetch waits, so that the other ways of getting it have their turn. */
const BACKGROUND_MS = 45_000;

export class WinTables {
  #held?: { key: string; stop: AbortController };
  #hostsTable?: Expert.HostsTable;
  readonly #host: WinTablesHost;

  constructor(host: WinTablesHost) {
    this.#host = host;
  }

  /**
   * Loads or solves a table in the background, where it outlasts the questions that give up on it.
   * After a failure, the next call tries again.
   */
  hold({ rules, cups }: RulesAndCups): void {
    this.release({ rules, cups });
    if (this.#held) return;
    const { stop } = (this.#held = { key: keyOf({ rules, cups }), stop: new AbortController() });
    const question = { rules, cups, signal: stop.signal, ms: BACKGROUND_MS };
    this.ask(question, (expert, options) =>
      expert.holdTable(rules, { ...options, cups }, stop.signal),
    ).then(
      () => this.#host.ready(),
      () => (this.#held = undefined), // Whoever needs the table reports it.
    );
  }

  /** Lets go of the table, unless it is the one that is `wanted`. That ends a solve nobody needs. */
  release(wanted?: RulesAndCups): void {
    if (wanted && this.#held?.key === keyOf(wanted)) return;
    this.#held?.stop.abort();
    this.#held = undefined;
  }

  /** `ask`, about a position of the game on the board, whose table is held from then on. */
  askAbout<Answer>(
    { rules, cups, scores }: FullPosition,
    wait: Omit<Question, keyof RulesAndCups>,
    call: Call<Answer>,
  ): Promise<Answer> {
    if (scores.length > 1) this.hold({ rules, cups });
    return this.ask({ rules, cups, ...wait }, call);
  }

  /** Calls the engine. Fails with a `FarkleError`, and never settles once the signal aborts. */
  ask<Answer>(question: Question, call: Call<Answer>): Promise<Answer> {
    const { signal, ms, isHasty, onProgress } = question;
    const wait = { what: 'the win table', clock: this.#host.clock, signal, ms };
    return patiently(wait, async (signal, alive) => {
      const progressed = (fraction: number): void => {
        if (!isHasty) alive();
        if (fraction < 1) onProgress?.(fraction);
      };
      const expert = await this.#host.loadExpert();
      signal.throwIfAborted();
      this.#hostsTable ??= new expert.HostsTable(this.#host);
      return this.#hostsTable.use(question, (tableUrl) =>
        call(expert, { signal, onProgress: progressed, tableUrl }),
      );
    });
  }
}
