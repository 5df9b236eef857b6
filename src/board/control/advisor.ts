/** The board's way to the stronger levels and the win table. It loads when first needed. */

import { FarkleError } from '../../game/errors.js';
import type { FullPosition, Move } from '../../game/position.js';
import type { Rules } from '../../game/rules.js';
import type { LevelName } from '../../game/setup.js';
import { rankMoves } from '../../players/advice.js';
import type { RatedMove } from '../../players/expert.js';
import { chooseMove } from '../../players/levels.js';
import { type Options, tableFor } from '../../players/options.js';
import { tableKey } from '../../solver/win-table.js';
import type { HostOptions } from './host-options.js';

export interface AdvisorHost {
  options?: HostOptions;
  report(error: FarkleError): void;
  redraw(): void;
}

export class Advisor {
  /** How far the solve for the game's rules is, while one is running. */
  progress?: number;
  #wanted?: { key: string; stop: AbortController };
  /** The host's `table-url`, once it has failed. The bundled table or a solve takes its place. */
  #failedUrl?: string;
  readonly #host: AdvisorHost;

  constructor(host: AdvisorHost) {
    this.#host = host;
  }

  /** Gives up on the table, unless it is the one for `rules`. That cancels a solve nobody needs. */
  release(rules?: Rules): void {
    if (rules && this.#wanted?.key === tableKey(rules)) return;
    this.#wanted?.stop.abort();
    this.#wanted = this.progress = undefined;
  }

  /** Gets the table ready ahead of need. A failure shows when a move needs the table. */
  prepare(rules: Rules): void {
    if (this.#wanted?.key === tableKey(rules)) return;
    this.ask(rules, (options) => tableFor(rules, options)).catch(() => {});
  }

  async chooseMove(level: LevelName, position: FullPosition): Promise<Move | null> {
    return this.ask(position.rules, (options) => chooseMove(level, position, options));
  }

  rankMoves(position: FullPosition): Promise<RatedMove[]> {
    return this.ask(position.rules, (options) => rankMoves(position, options));
  }

  /** Calls the engine about the game on the board. */
  ask<Answer>(rules: Rules, call: (options: Options) => Promise<Answer>): Promise<Answer> {
    this.release(rules);
    const { stop } = (this.#wanted ??= { key: tableKey(rules), stop: new AbortController() });
    const onProgress = (fraction: number): void => {
      const progress = fraction < 1 ? fraction : undefined;
      if (progress === this.progress) return;
      this.progress = progress;
      this.#host.redraw();
    };
    return this.withTable(rules, { signal: stop.signal, onProgress }, call);
  }

  /** Calls the engine with the host's `table-url`, if that is for these rules and works. */
  async withTable<Answer>(
    rules: Rules,
    options: Options,
    call: (options: Options) => Promise<Answer>,
  ): Promise<Answer> {
    const { tableUrl, settings } = this.#host.options ?? {};
    const isForRules = settings && tableKey(settings.rules) === tableKey(rules);
    if (!tableUrl || !isForRules || tableUrl === this.#failedUrl) return call(options);
    try {
      return await call({ ...options, tableUrl });
    } catch (error) {
      if (!(error instanceof FarkleError)) throw error;
      if (this.#failedUrl !== tableUrl) this.#host.report(error);
      this.#failedUrl = tableUrl;
      return call(options).catch((second: unknown) => {
        this.#failedUrl = undefined;
        throw second;
      });
    }
  }
}
