/** The kernel in JavaScript, for pages that forbid WebAssembly. It follows assembly/kernel.ts. */

import type { Kernel } from './kernel.js';
import { CEILING_AT, LANES, PLANS_AT } from './layout.js';
import { PART_BANK, PART_CELL, PART_END, PART_FLAG, PART_GROUPS } from './layout.js';

/** Lanes are taken four at a time, spelt out as 0 to 3 so that they stay in registers. */
const AT_ONCE = 4;

class ScriptKernel implements Kernel {
  readonly floats: Float64Array;
  private readonly integers: Int32Array;

  constructor(size: number, plans: Int32Array) {
    this.floats = new Float64Array(size);
    this.floats.set(new Float32Array(plans.buffer), PLANS_AT);
    this.integers = new Int32Array(PLANS_AT + plans.length);
    this.integers.set(plans, PLANS_AT);
  }

  solveRow(planAt: number, rowAt: number): number {
    const { floats, integers } = this;
    let rolled = 0;
    for (let part = planAt + 1; part < integers[planAt]; part = integers[part + PART_END]) {
      const cell = rowAt + integers[part + PART_CELL];
      const bank = rowAt + integers[part + PART_BANK];
      const tryRoll = this.mayBeatBank(bank, floats[part]);
      for (let lane = 0; tryRoll && lane < LANES; lane += AT_ONCE) {
        this.roll(part + PART_GROUPS, integers[part + PART_END], rowAt + lane, cell + lane);
      }
      for (let lane = 0; lane < LANES; lane++) {
        if (tryRoll && floats[cell + lane] > floats[bank + lane])
          rolled |= integers[part + PART_FLAG];
        else floats[cell + lane] = floats[bank + lane];
      }
    }
    return rolled;
  }

  /** Whether a roll that scores with `scoreChance`, and then always wins, would beat some bank. */
  private mayBeatBank(bank: number, scoreChance: number): boolean {
    const { floats } = this;
    for (let lane = 0; lane < LANES; lane++) {
      if (floats[bank + lane] < scoreChance * floats[CEILING_AT + lane]) return true;
    }
    return false;
  }

  /** Writes the gain of a roll for four lanes. */
  private roll(groups: number, end: number, row: number, cell: number): void {
    const { floats, integers } = this;
    let sum0 = 0;
    let sum1 = 0;
    let sum2 = 0;
    let sum3 = 0;
    for (let word = groups; word < end;) {
      const chance = floats[word];
      const groupEnd = integers[word + 1];
      let choice = row + integers[word + 2];
      let best0 = floats[choice];
      let best1 = floats[choice + 1];
      let best2 = floats[choice + 2];
      let best3 = floats[choice + 3];
      for (word += 3; word < groupEnd; word++) {
        choice = row + integers[word];
        if (floats[choice] > best0) best0 = floats[choice];
        if (floats[choice + 1] > best1) best1 = floats[choice + 1];
        if (floats[choice + 2] > best2) best2 = floats[choice + 2];
        if (floats[choice + 3] > best3) best3 = floats[choice + 3];
      }
      sum0 += chance * best0;
      sum1 += chance * best1;
      sum2 += chance * best2;
      sum3 += chance * best3;
    }
    floats[cell] = sum0;
    floats[cell + 1] = sum1;
    floats[cell + 2] = sum2;
    floats[cell + 3] = sum3;
  }
}

export function scriptKernel(size: number, plans: Int32Array): Kernel {
  return new ScriptKernel(size, plans);
}
