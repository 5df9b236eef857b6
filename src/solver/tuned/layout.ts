/**
 * The memory that a kernel works on, counted in words. The AssemblyScript kernel imports
 * this file too, so it holds nothing but whole numbers.
 *
 * A *cell* has one gain for each of the turns that are solved side by side. A *row* has the
 * cells for one amount of turn points: that of the bank, then those for 1 to 6 dice to roll.
 */

/** Four vectors of four. Each word of a plan is read once for all of them. */
export const LANES = 16;

/** The cell of a row that holds the bank. Cell n is for n dice to roll. */
export const BANK = 0;

export const ROW = 7 * LANES;

/** The cell at the start of memory, which holds what a certain win would gain. */
export const CEILING_AT = 0;

/** Where the plans begin. The rows follow them. */
export const PLANS_AT = LANES;
