/** The CPU time of one match, after a shorter one that loads its table and gets the code compiled. */

import { simulate } from '../../dist/lib/engine.js';

const [contestants, rules, games] = process.argv.slice(2).map((arg) => JSON.parse(arg));

async function play(count, seed) {
  const before = process.cpuUsage();
  await simulate(contestants, { rules, seed, seeds: Math.ceil(count / contestants.length) });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

await play(Math.min(games, 2000), 'warm');
console.log(JSON.stringify({ ms: await play(games, 'timed') }));
