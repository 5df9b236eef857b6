/**
 * Checks the rules that clients send. To tell whether house rules let a game end can take a quarter
 * of a second, which on the main thread every room would have to wait for.
 */

import {
  FarkleError,
  type Rules,
  type RulesInput,
  type SolveSize,
} from '../../../src/server-entry.js';
import type { Limits } from '../options.js';
import { type Rate, rate } from '../rate.js';
import { Refused } from '../refusal.js';
import { Thread } from '../thread.js';
import type { Question } from './rules-thread.js';
import { type Verdict, verdictOn } from './verdict.js';

export class RulesChecker {
  readonly #thread = new Thread<Question, Verdict | SolveSize>('rules-thread');
  readonly #checks: Rate;
  /** Each address's latest check, for its next to wait for. So one with many holds up others by one. */
  readonly #latest = new Map<string, Promise<unknown>>();

  constructor({ rulesPerMinute }: Limits) {
    this.#checks = rate(rulesPerMinute, 60);
  }

  /** Gives what differs from `standard`, or throws the engine's refusal. */
  async check(rules: RulesInput, address: string): Promise<Partial<Rules>> {
    const verdict = typeof rules === 'object' ? await this.#ask(rules, address) : verdictOn(rules);
    if ('rules' in verdict) return verdict.rules;
    throw new FarkleError(verdict.code, verdict.message, verdict);
  }

  solveSize(rules: Rules): Promise<SolveSize> {
    return this.#thread.call({ measure: rules }) as Promise<SolveSize>;
  }

  close(): Promise<void> {
    return this.#thread.end();
  }

  async #ask(rules: RulesInput, address: string): Promise<Verdict> {
    const excess = await this.#checks(address);
    if (excess) throw new Refused('too-fast', { retryAfter: excess.retryAfter });
    // As text, since a deeply nested value is too much for a structured clone.
    const question = { check: JSON.stringify(rules) };
    const check = (): Promise<Verdict> => this.#thread.call(question) as Promise<Verdict>;
    const verdict = this.#latest.get(address)?.then(check, check) ?? check();
    this.#latest.set(address, verdict);
    return verdict.finally(() => {
      if (this.#latest.get(address) === verdict) this.#latest.delete(address);
    });
  }
}
