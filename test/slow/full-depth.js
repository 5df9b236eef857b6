/** Imported first, it makes the tests that follow check all their cases. See support/depth.js. */

process.env.FULL_TESTS = '1';
