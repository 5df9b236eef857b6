/**
 * `npm run check:docs`: holds README.md and docs/*.md to the built package.
 *
 * Each `js` or `ts` block is a module of its own that imports `farkle-board` by name.
 * - Every block is type-checked: `ts` strictly, `js` without null checks. In a block that does not
 *   declare it, `board` is a `<farkle-board>` element.
 * - A block also runs in Node, in an empty folder, unless it names `document`, `window`,
 *   `customElements`, `localStorage`, `fetch` or that `board`, or imports `farkle-board/portal`.
 * - In a block that runs, `expression; // => value` asserts the value, which is JavaScript. A
 *   number with decimals matches whatever rounds to it, and a trailing `…` is ignored.
 *
 * Comments on the lines before a block change that:
 *   <!-- example: types -->            only type-check it
 *   <!-- example: continues -->        it goes on from the page's previous js or ts block
 *   <!-- example: given CODE -->       CODE goes first, unseen: `const text = '…';`
 *   <!-- example: driven PATH -->      then that file's `drive` is given the block's `server`, to test it
 *   <!-- example: file PATH -->        it is an excerpt of that file, which has its own tests
 * A `jsx`, `tsx`, `vue` or `svelte` block needs the last of these.
 *
 * Relative links and their anchors must resolve, and `farkle-board@x` must name this version.
 */

import { exampleProblems } from './docs/examples.js';
import { linkProblems, versionProblems } from './docs/links.js';
import { readPages } from './docs/pages.js';
import { run } from './run.js';

run('node server/scripts/build.js --types');
const pages = readPages();
const problems = [
  ...pages.flatMap(linkProblems),
  ...pages.flatMap(versionProblems),
  ...exampleProblems(pages),
];
for (const problem of problems) console.error(problem);
run('node scripts/docs/element-tables.js --check');
console.log(`${pages.length} pages, ${problems.length} problems.`);
process.exitCode = problems.length ? 1 : 0;
