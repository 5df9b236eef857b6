/** What banks are worth while a table is being solved, and how far a turn has to be followed. */

import { UNIT } from '../../game/checks.js';
import { rollOdds } from '../../game/odds.js';
import { reachChance } from '../../game/reach.js';
import { leastBank, type Rules } from '../../game/rules.js';
import { TAIL_ERROR } from '../win-stakes.js';
import type { WinTable } from '../win-table.js';

/** The start of a turn. Scores are in units of 50. */
export interface Turn {
  mover: number;
  opponent: number;
  /** The opponent's chance of winning if this turn ends in a farkle. */
  afterFarkle: number;
}

/** `reachChance` for every need from 0 up to one that is met in under TAIL_ERROR of turns. */
export function* reachTable(rules: Rules): Generator<void, Float64Array> {
  const chances: number[] = [];
  do {
    chances.push(reachChance(rules, chances.length));
    yield;
  } while (chances[chances.length - 1] >= TAIL_ERROR);
  return Float64Array.from(chances);
}

export class Banks {
  /** No turn's horizon lies beyond this. */
  readonly farthestHorizon: number;
  private readonly table: WinTable;
  private readonly reach: Float64Array;
  private readonly leastFirst: number;
  private readonly leastLater: number;
  /** The least chance that a roll farkles, or 0 if a player can be made to roll. */
  private readonly safestOdds: number;

  constructor(table: WinTable, reach: Float64Array) {
    const { rules } = table;
    this.table = table;
    this.reach = reach;
    this.farthestHorizon = reach.length - 1;
    this.leastFirst = Math.max(leastBank(rules, false) / UNIT, 1);
    this.leastLater = Math.max(leastBank(rules, true) / UNIT, 1);
    this.safestOdds = rules.forcedHotDice ? 0 : rollOdds(rules, rules.dice).farkle;
  }

  /** The least that a player with this score may bank. */
  least(score: number): number {
    return score > 0 ? this.leastLater : this.leastFirst;
  }

  /** The opponent's chance of winning once the mover has banked and stands at `total`. */
  afterBank(total: number, opponent: number): number {
    const { rules, size, chances } = this.table;
    if (total < size) return chances[opponent * size + total];
    const need = Math.max(total - opponent + 1, this.least(opponent));
    return rules.lastTurn && need < this.reach.length ? this.reach[need] : 0;
  }

  /**
   * The turn points from which the mover is taken to bank as soon as the rules allow.
   *
   * From the target on, a larger bank is never worse. So the horizon is exact once a bank loses
   * no more often than the safest roll does by farkling. Otherwise, play beyond it can gain at
   * most the chance of getting there times the chance of still losing: under TAIL_ERROR.
   */
  horizon({ mover, opponent, afterFarkle }: Turn): number {
    const first = Math.max(this.table.size - mover, this.least(mover));
    for (let units = first; units < this.farthestHorizon; units++) {
      const loses = this.afterBank(mover + units, opponent);
      if (loses <= this.safestOdds * afterFarkle) return units;
      if (loses * this.reach[units] < TAIL_ERROR) return units;
    }
    return this.farthestHorizon;
  }
}
