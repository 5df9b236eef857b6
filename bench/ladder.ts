/** `npm run ladder`: the levels against each other, and the dice. Writes the guide's figures. */

import { writeFile } from 'node:fs/promises';
import type { LevelName } from '../src/engine.js';
import { engine, forPoints } from './built.js';
import { interval, percent, printHead, printRow } from './report.js';

const SEEDS = 10_000;
const ROLLS = 2_000_000;
const TOLERANCE = 0.015;

type Side = LevelName | 'points';

/** The first side's share in an independent implementation of the same levels, where known. */
const MATCHES: [first: Side, second: Side, expected?: number][] = [
  ['easy', 'beginner', 0.684],
  ['medium', 'easy', 0.567],
  ['hard', 'medium', 0.599],
  ['expert', 'hard', 0.564],
  ['expert', 'beginner', 0.818],
  ['expert', 'points', 0.511],
  ['steady', 'medium'],
  ['expert', 'steady'],
];

function countDice(): { rolls: number; faces: number[]; evenMean: number; oddMean: number } {
  const faces = [0, 0, 0, 0, 0, 0];
  const sums = [0, 0];
  for (let index = 0; index < ROLLS; index++) {
    for (const face of engine.rollDice('ladder', index, 6)) {
      faces[face - 1]++;
      sums[index % 2] += face;
    }
  }
  const [evenMean, oddMean] = sums.map((sum) => sum / (3 * ROLLS));
  return { rolls: ROLLS, faces, evenMean, oddMean };
}

const matches = [];
printHead('Match', 'First named wins', 'Expected');
for (const [first, second, expected] of MATCHES) {
  const sides = [first, second].map((side) => (side === 'points' ? forPoints : side));
  const { results } = await engine.simulate(sides, { seeds: SEEDS, seed: 'ladder' });
  const { share, margin } = results[0];
  const agrees = expected ? Math.abs(share - expected) <= TOLERANCE : share - margin > 0.5;
  const verdict = `${expected ? percent(expected) : 'over 50%'}${agrees ? '' : ': MISSED'}`;
  printRow(`${first} v ${second}`, interval(results[0]), verdict);
  matches.push({ first, second, share, margin });
  if (!agrees) process.exitCode = 1;
}

const dice = countDice();
console.log(`\nFaces of ${ROLLS} rolls of six dice: ${dice.faces.join(', ')}`);
console.log(
  `Mean face: ${dice.oddMean.toFixed(4)} on odd rolls, ${dice.evenMean.toFixed(4)} on even`,
);

const figures = JSON.stringify({ seeds: SEEDS, matches, dice }, null, 2);
await writeFile(new URL('../demo/guide/ladder.json', import.meta.url), `${figures}\n`);
