/** Who may connect, and how much each may ask. */

import type { Settings } from '../options.js';
import { type Rate, rate } from '../rate.js';
import { Refused } from '../refusal.js';
import { isAllowed } from './origins.js';

const LONGEST_QUOTE = 200;

export class Gate {
  /** By connection. */
  readonly messages: Rate;
  readonly #arrivals: Rate;
  readonly #settings: Settings;
  readonly #open = new Map<string, number>();
  #total = 0;

  constructor(settings: Settings) {
    const { limits } = settings;
    this.#settings = settings;
    this.messages = rate(limits.messagesPerSecond, 1);
    this.#arrivals = rate(limits.connectionsPerMinute, 60);
  }

  /** Counts a connection until `closed`, or refuses it. */
  async admit(origin: string | undefined, address: string, closed: Promise<void>): Promise<void> {
    const { connections, connectionsPerAddress: most } = this.#settings.limits;
    // Only browsers send an origin. Any other client could claim whichever it liked.
    if (origin !== undefined && !isAllowed(origin, this.#settings.origins)) {
      throw new Refused('origin-not-allowed', { origin: origin.slice(0, LONGEST_QUOTE) });
    }
    const excess = await this.#arrivals(address);
    if (excess) throw new Refused('too-fast', { retryAfter: excess.retryAfter });
    if ((this.#open.get(address) ?? 0) >= most) throw new Refused('too-many-connections', { most });
    if (this.#total >= connections) throw new Refused('server-full', {});
    this.#count(address, 1);
    void closed.then(() => this.#count(address, -1));
  }

  #count(address: string, change: number): void {
    const open = (this.#open.get(address) ?? 0) + change;
    if (open) this.#open.set(address, open);
    else this.#open.delete(address);
    this.#total += change;
  }
}
