/** `npm test` checks a sample of each slow matrix. test/slow runs the same tests on all of it. */

const IS_FULL = Boolean(process.env.FULL_TESTS || process.env.SOLVER_CASES);

/** How many runs a test makes: `quick` of them in `npm test`, and otherwise `full`. */
export const runs = (quick, full) => (IS_FULL ? full : quick);

/** The cases of a test. `npm test` takes the first, and then one in every `step`. */
export const oneIn = (step, cases) => cases.filter((_, index) => IS_FULL || index % step === 0);

/** The options of a test that has no quick form. */
export const FULL_ONLY = { skip: !IS_FULL && 'left to test/slow' };
