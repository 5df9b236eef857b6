/**
 * Checks the rules that clients send. To tell whether house rules let a game end can take a quarter
 * of a second, which on the main thread every room would have to wait for.
 */

import { FarkleError, type Rules, type RulesInput } from '../../../src/server-entry.js';
import type { Limits } from '../options.js';
import { type Rate, rate } from '../rate.js';
import { Refused } from '../refusal.js';
import { Thread } from '../thread.js';
import { type Verdict, verdictOn } from './verdict.js';

export class RulesChecker {
  readonly #thread = new Thread<string, Verdict>('rules-thread');
  readonly #checks: Rate;

  constructor({ rulesPerMinute }: Limits) {
    this.#checks = rate(rulesPerMinute, 60);
  }

  /** Gives what differs from `standard`, or throws the engine's refusal. */
  async check(rules: RulesInput, address: string): Promise<Partial<Rules>> {
    const verdict = typeof rules === 'object' ? await this.#ask(rules, address) : verdictOn(rules);
    if ('rules' in verdict) return verdict.rules;
    throw new FarkleError(verdict.code, verdict.message, verdict);
  }

  close(): Promise<void> {
    return this.#thread.end();
  }

  async #ask(rules: RulesInput, address: string): Promise<Verdict> {
    const excess = await this.#checks(address);
    if (excess) throw new Refused('too-fast', { retryAfter: excess.retryAfter });
    // As text, since a deeply nested value is too much for a structured clone.
    return this.#thread.call(JSON.stringify(rules));
  }
}
