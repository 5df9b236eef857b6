/** The computer players, and who may have house rules solved for Expert. */

import {
  bundledTableUrl,
  type FullPosition,
  type LevelName,
  type Move,
  perRules,
  type Rules,
  type SolveSize,
  tableKey,
  withoutPenalty,
} from '../../../src/server-entry.js';
import type { Settings } from '../options.js';
import { type Rate, rate } from '../rate.js';
import { Refused } from '../refusal.js';
import type { RulesChecker } from '../rules/rules-checker.js';
import { Thread } from '../thread.js';
import type { Question } from './computer-thread.js';
import { type HouseTable, HouseTables } from './house-tables.js';

/** What has to be solved, or `null` if a bundled table serves. As in a board's first advice, a penalty under a target is estimated. */
const houseOf = perRules((given) => {
  const rules = given.rounds ? given : withoutPenalty(given);
  return bundledTableUrl(rules) ? null : { key: tableKey(rules), rules };
});

export class Computers {
  readonly #thread = new Thread<Question, Move | null>('computer-thread');
  readonly #checker: RulesChecker;
  readonly #tables: HouseTables;
  readonly #solves: Rate;

  constructor(settings: Settings, checker: RulesChecker) {
    this.#checker = checker;
    this.#tables = new HouseTables(settings, this.#thread, (rules) => checker.solveSize(rules));
    this.#solves = rate(settings.limits.solvesPerHour, 3600);
  }

  /** Refuses rules under which Expert could never have a table here. */
  async checkFits(rules: Rules): Promise<SolveSize | null> {
    const house = houseOf(rules);
    const size = house && (await this.#checker.solveSize(house.rules));
    if (size && !this.#tables.allows(size)) throw new Refused('too-large-to-solve', {});
    return size;
  }

  /** Refuses a game against Expert that would need a solve beyond the limits. */
  async admit(rules: Rules, address: string): Promise<void> {
    const [house, size] = [houseOf(rules), await this.checkFits(rules)];
    if (!house || !size || this.#tables.get(house.key)) return;
    const retryAfter =
      this.#tables.makeSpace(size.tableBytes) || (await this.#solves(address))?.retryAfter;
    if (retryAfter) throw new Refused('cannot-solve', { retryAfter });
    this.#tables.want(house.key, house.rules, size.tableBytes);
  }

  /** Expert's table, which is solved if need be; `undefined` if a bundled one serves. */
  tableFor(rules: Rules): HouseTable | undefined {
    const house = houseOf(rules);
    return house ? this.#tables.want(house.key, house.rules) : undefined;
  }

  /** Without its table, Expert plays as Hard. */
  async move(level: LevelName, position: FullPosition): Promise<Move | null> {
    const key = level === 'expert' && houseOf(position.rules)?.key;
    if (key && this.#tables.get(key)?.status === 'ready') {
      const move = await this.#thread.call({ type: 'houseMove', key, position });
      if (move) return move;
      this.#tables.forget(key);
    }
    return this.#thread.call({ type: 'move', level: key ? 'hard' : level, position });
  }

  close(): Promise<void> {
    this.#tables.close();
    return this.#thread.end();
  }
}
