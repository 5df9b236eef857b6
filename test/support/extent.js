/**
 * How much the tests cover. `npm test` takes a sample of each matrix and skips what is slow by
 * nature. `TEST_ALL=1 npm test`, which .ci/run uses, leaves nothing out.
 */

export const TEST_ALL = process.env.TEST_ALL === '1';

/** The options of a test that `npm test` skips. */
export const SLOW = { skip: !TEST_ALL && 'needs TEST_ALL=1' };

/** The first few cases, or under TEST_ALL every one. */
export const sample = (cases, count) => (TEST_ALL ? cases : cases.slice(0, count));
