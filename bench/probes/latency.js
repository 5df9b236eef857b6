/** Times a first answer, and then some moves, each at a pair of scores that has not come up. */

import { legalKeeps, loadStrategy, rollDice } from '../../dist/lib/engine.js';

const moves = JSON.parse(process.argv[2]);

const started = performance.now();
const strategy = await loadStrategy();
strategy.bestMove({ scores: [0, 0], dice: [1, 2, 3, 3, 4, 5] });
const firstMs = performance.now() - started;

const size = strategy.rules.target / 50;
/** A prime, so that stepping by it visits pairs all over the table, and none twice. */
const STRIDE = 7919;
const moveMs = [];
for (let index = 1; moveMs.length < moves; index++) {
  const pair = (index * STRIDE) % size ** 2;
  const scores = [Math.floor(pair / size) * 50, (pair % size) * 50];
  const dice = rollDice('latency', index, 6);
  if (!legalKeeps(dice).length) continue;
  const before = performance.now();
  strategy.bestMove({ scores, dice });
  moveMs.push(performance.now() - before);
}
console.log(JSON.stringify({ firstMs, moveMs }));
