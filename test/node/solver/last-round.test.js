import assert from 'node:assert/strict';
import { it } from 'node:test';
import { resolveRules } from '../../../src/game/resolve-rules.ts';
import { fullHold } from '../../../src/solver/last-round/hold-chance.ts';
import { oneIn } from '../../support/depth.js';
import { largestDifference } from './tables.js';
import { solveTurn } from '../../../src/game/solve-turn.ts';
import { leastBank } from '../../../src/game/rules.ts';
import { modelOf } from '../../../src/game/turn-model.ts';

/** The recurrence as it stands: one whole turn for every chaser and total, up to `top`. */
function plainHold(rules, chasers, lead, top) {
  return chasers.reduceRight(
    (holdRest, { score, opened }) => {
      const chances = [];
      for (let total = lead; total < top; total++) {
        const least = Math.max(total - score + 1, leastBank(rules, opened) / 50);
        const bank = (units) => holdRest(score + units);
        const turn = solveTurn(modelOf(rules), {
          bank,
          farkle: 0,
          least,
          horizon: top - score,
          ceiling: 1,
        });
        chances[total] = turn(0, rules.dice).farkleChance * holdRest(total);
      }
      return (total) => chances[total] ?? holdRest(total);
    },
    () => 1,
  );
}

/** With many chasers, a small error can tip one's near tie, which moves the leader's chance by more. */
const CASES = [
  ['standard', [199, 190], 1e-5],
  ['zilch', [185, 199], 1e-5],
  [{ preset: 'greed', lastTurn: true, target: 10_000, forcedHotDice: true }, [0, 195, 180], 1e-4],
  ['standard', [199, 198, 150, 197, 185, 190, 196], 2e-3],
  ['zilch', [190, 199, 170, 199, 120, 194, 198], 2e-3],
];

for (const [options, scores, tolerance] of oneIn(3, CASES)) {
  it(`${JSON.stringify(options)}: a lead over ${scores.length} chasers holds as often as when every total is solved`, (t) => {
    const rules = resolveRules(options);
    const chasers = scores.map((score) => ({ score, opened: score > 0 }));
    const totals = Array.from({ length: 100 }, (_, index) => 200 + index);
    const difference = largestDifference(
      totals.map(fullHold(rules, chasers, 200)),
      totals.map(plainHold(rules, chasers, 200, 450)),
    );
    t.diagnostic(`differs by ${difference.toExponential(1)}`);
    assert.ok(difference <= tolerance, `differs by ${difference}`);
  });
}
