/** The CPU time of one piece of work with cups, in a fresh process. */

import { parseCup, parseDice } from '../../dist/lib/dice.js';
import { bestCups, bestMove, cupPoints, resolveRules } from '../../dist/lib/engine.js';

const [work, given, ...texts] = process.argv.slice(2).map((arg) => JSON.parse(arg));
const rules = resolveRules(given);
const REPEATS = 40;

async function timed(run) {
  const before = process.cpuUsage();
  await run();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The mean of many calls, after as many to compile the code. */
async function usual(call) {
  const repeat = async (from) => {
    for (let index = from; index < from + REPEATS; index++) await call(index);
  };
  await repeat(0);
  return (await timed(() => repeat(REPEATS))) / REPEATS;
}

const WORK = {
  firstPoints: () => timed(() => cupPoints(parseCup(texts[0]), rules)),
  // Each call has other weights, so that nothing but the groups of rolls is known.
  points() {
    const [{ weights, wild }, ...rest] = parseCup(texts[0]);
    const dieAt = (index) => ({ weights: weights.with(5, weights[5] + index / 100), wild });
    return usual((index) => cupPoints([dieAt(index), ...rest], rules));
  },
  best: () => timed(() => bestCups(parseDice(texts[0]), { rules })),
  move() {
    const cups = texts.map((text) => parseCup(text));
    const scoresAt = (index) => [50 * (index % 40), 50 * ((7 * index + (index >> 3)) % 70)];
    return usual((index) =>
      bestMove({ scores: scoresAt(index), dice: [5, 5, 3, 4, 4, 6], rules, cups }),
    );
  },
};

console.log(JSON.stringify({ ms: await WORK[work]() }));
