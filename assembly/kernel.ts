/**
 * The tuned solver's inner loop, in AssemblyScript with 128-bit vectors. The interface is
 * described in src/solver/duel/tuned/kernel.ts, and script-kernel.ts does the same in JavaScript.
 *
 * A cell is four vectors, which are spelt out as 0 to 3 so that they stay in registers.
 */

import {
  CEILING_AT,
  PART_BANK,
  PART_CELL,
  PART_END,
  PART_FLAG,
  PART_GROUPS,
} from '../src/solver/duel/tuned/layout';

/** In bytes. */
const WORD = 4;

/**
 * In bytes of a plan, about 100 groups. Six different dice have over 10,000, and one running sum of
 * those in float32 is off by more than 1e-5. So each run of groups is summed by itself first.
 */
const RUN: usize = 1024 * WORD;

/** Whether any lane of the cell at `at` is below its lane of four vectors. */
function anyBelow(at: usize, limit0: v128, limit1: v128, limit2: v128, limit3: v128): bool {
  const low = v128.or(f32x4.lt(v128.load(at, 0), limit0), f32x4.lt(v128.load(at, 16), limit1));
  const high = v128.or(f32x4.lt(v128.load(at, 32), limit2), f32x4.lt(v128.load(at, 48), limit3));
  return v128.any_true(v128.or(low, high));
}

/** Whether a roll that scores with `scoreChance`, and then always wins, would beat some bank. */
function mayBeatBank(bank: usize, scoreChance: v128): bool {
  const ceiling: usize = CEILING_AT * WORD;
  return anyBelow(
    bank,
    f32x4.mul(scoreChance, v128.load(ceiling, 0)),
    f32x4.mul(scoreChance, v128.load(ceiling, 16)),
    f32x4.mul(scoreChance, v128.load(ceiling, 32)),
    f32x4.mul(scoreChance, v128.load(ceiling, 48)),
  );
}

/** Writes the gain of a roll, or of the bank where that is better. True if any rolls. */
function roll(groups: usize, end: usize, row: usize, cell: usize, bank: usize): bool {
  let sum0 = f32x4.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  for (let word = groups; word < end;) {
    const runEnd = min(word + RUN, end);
    let run0 = f32x4.splat(0);
    let run1 = run0;
    let run2 = run0;
    let run3 = run0;
    while (word < runEnd) {
      const chance = v128.load32_splat(word);
      const groupEnd = load<u32>(word, WORD) * WORD;
      let choice = row + load<u32>(word, 2 * WORD) * WORD;
      let best0 = v128.load(choice, 0);
      let best1 = v128.load(choice, 16);
      let best2 = v128.load(choice, 32);
      let best3 = v128.load(choice, 48);
      // pmax is one instruction; max takes several, to order the NaNs that never occur here.
      for (word += 3 * WORD; word < groupEnd; word += WORD) {
        choice = row + load<u32>(word) * WORD;
        best0 = f32x4.pmax(best0, v128.load(choice, 0));
        best1 = f32x4.pmax(best1, v128.load(choice, 16));
        best2 = f32x4.pmax(best2, v128.load(choice, 32));
        best3 = f32x4.pmax(best3, v128.load(choice, 48));
      }
      run0 = f32x4.add(run0, f32x4.mul(chance, best0));
      run1 = f32x4.add(run1, f32x4.mul(chance, best1));
      run2 = f32x4.add(run2, f32x4.mul(chance, best2));
      run3 = f32x4.add(run3, f32x4.mul(chance, best3));
    }
    sum0 = f32x4.add(sum0, run0);
    sum1 = f32x4.add(sum1, run1);
    sum2 = f32x4.add(sum2, run2);
    sum3 = f32x4.add(sum3, run3);
  }

  v128.store(cell, f32x4.pmax(sum0, v128.load(bank, 0)), 0);
  v128.store(cell, f32x4.pmax(sum1, v128.load(bank, 16)), 16);
  v128.store(cell, f32x4.pmax(sum2, v128.load(bank, 32)), 32);
  v128.store(cell, f32x4.pmax(sum3, v128.load(bank, 48)), 48);
  return anyBelow(bank, sum0, sum1, sum2, sum3);
}

function copyCell(to: usize, from: usize): void {
  v128.store(to, v128.load(from, 0), 0);
  v128.store(to, v128.load(from, 16), 16);
  v128.store(to, v128.load(from, 32), 32);
  v128.store(to, v128.load(from, 48), 48);
}

/** The word at some place of a plan, which counts words, in bytes. */
function bytesAt(at: usize, word: usize): usize {
  return load<u32>(at + word * WORD) * WORD;
}

export function solveRow(planAt: u32, rowAt: u32): u32 {
  const row: usize = rowAt * WORD;
  const plan: usize = planAt * WORD;
  let rolled: u32 = 0;
  for (let part = plan + WORD, planEnd = bytesAt(plan, 0); part < planEnd;) {
    const end = bytesAt(part, PART_END);
    const cell = row + bytesAt(part, PART_CELL);
    const bank = row + bytesAt(part, PART_BANK);
    if (!mayBeatBank(bank, v128.load32_splat(part))) copyCell(cell, bank);
    else if (roll(part + PART_GROUPS * WORD, end, row, cell, bank)) {
      rolled |= load<u32>(part + PART_FLAG * WORD);
    }
    part = end;
  }
  return rolled;
}
