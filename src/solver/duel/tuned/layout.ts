/**
 * The memory that a kernel works on, counted in words. The AssemblyScript kernel imports
 * this file too, so it holds nothing but whole numbers.
 *
 * A *cell* has one gain for each of the turns that are solved side by side. A *row* has the
 * cells for one amount of turn points; plans.ts says which.
 */

/** Four vectors of four. Each word of a plan is read once for all of them. */
export const LANES = 16;

/** The cell at the start of memory, which holds what a certain win would gain. */
export const CEILING_AT = 0;

/** Where the plans begin. The rows follow them. */
export const PLANS_AT = LANES;

/** The words at the head of a plan's part (see plans.ts), after its chance of scoring. */
export const PART_END = 1;
export const PART_CELL = 2;
export const PART_BANK = 3;
export const PART_FLAG = 4;
export const PART_GROUPS = 5;
