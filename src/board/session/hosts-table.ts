/** The table that a host names in `table-url`, and what happens when it is unusable. */

import { type Cups, cupsKey } from '../../game/cup.js';
import { FarkleError } from '../../game/errors.js';
import type { Rules } from '../../game/rules.js';
import { tableKey } from '../../solver/duel/win-table.js';
import { nextCups } from './next-game.js';
import type { Settings } from './settings.js';

export interface TableHost {
  /** The host's rules and cups, and their table's address. */
  options(): { settings: Settings; tableUrl?: string } | undefined;
  /** The host's table is unusable. */
  report(error: FarkleError): void;
}

export class HostsTable {
  /** The address, once it has failed. The bundled table or a solve takes its place. */
  #failedUrl?: string;
  readonly #host: TableHost;

  constructor(host: TableHost) {
    this.#host = host;
  }

  /** Makes a call with the host's table if that serves these rules and cups and works, or else without. */
  async use<Answer>(
    { rules, cups }: { rules: Rules; cups?: Cups },
    call: (tableUrl?: string) => Promise<Answer>,
  ): Promise<Answer> {
    const options = this.#host.options();
    const url =
      options?.tableUrl &&
      tableKey(options.settings.rules) === tableKey(rules) &&
      cupsKey(nextCups(options.settings).cups) === cupsKey(cups) &&
      options.tableUrl;
    if (!url || url === this.#failedUrl) return call();
    try {
      return await call(url);
    } catch (error) {
      if (!(error instanceof FarkleError)) throw error;
      if (this.#failedUrl !== url) this.#host.report(error);
      this.#failedUrl = url;
      return call().catch((second: unknown) => {
        if (second instanceof FarkleError) this.#failedUrl = undefined;
        throw second;
      });
    }
  }
}
