/**
 * The kernel, and its form in WebAssembly, which scripts/generate.js compiles from
 * assembly/kernel.ts. script-kernel.ts does the same in JavaScript.
 */

import { bytes } from '../../../generated/kernel-wasm.js';
import { PLANS_AT } from './layout.js';

/** The inner loop of the tuned solver, and the memory that it works on (see layout.ts). */
export interface Kernel {
  /** The memory as gains. JavaScript computes in float64, and is quicker when it stores that too. */
  readonly floats: Float32Array | Float64Array;
  /**
   * Follows a plan (see plans.ts) in one row. Each part writes a cell: the gain of a roll, or of a
   * bank where that is better. The result has the flags of the parts in which any lane rolls.
   *
   * A roll gains at most its chance of scoring times the ceiling. Where every lane's bank gains
   * that much, the roll is not summed.
   */
  readonly solveRow: (planAt: number, rowAt: number) => number;
}

/** Makes a kernel whose memory has at least `size` words, and holds these plans. */
export type MakeKernel = (size: number, plans: Int32Array) => Kernel;

const WORDS_A_PAGE = 16_384;

/** Rejects where a page's policy forbids WebAssembly, or the engine lacks it or its vectors. */
export async function compileSimdKernel(): Promise<MakeKernel> {
  const module = await WebAssembly.compile(Uint8Array.from(bytes));
  return (size, plans) => {
    const memory = new WebAssembly.Memory({ initial: Math.ceil(size / WORDS_A_PAGE) });
    const { exports } = new WebAssembly.Instance(module, { env: { memory } });
    new Int32Array(memory.buffer).set(plans, PLANS_AT);
    const solveRow = exports.solveRow as Kernel['solveRow'];
    return { floats: new Float32Array(memory.buffer), solveRow };
  };
}
