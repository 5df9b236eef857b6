/**
 * The best chance of banking at least some amount in one turn. It decides a last turn, and whether
 * rules can be played at all. With `need` units to go and n dice to roll:
 *
 *   reach(need, n) = Σ over rolls of chance × max over keeps of
 *     1                                  if the keep covers the need and may be banked
 *     reach(need − units, dice left)     otherwise
 */

import { rollOdds } from './odds.js';
import { perRules, type Rules } from './rules.js';

/** Row `need` holds the chance by dice to roll. Row 0 is for a need that is already covered. */
const knownRows = /* @__PURE__ */ perRules((rules): Float64Array[] => {
  const covered = new Float64Array(rules.dice + 1).fill(1);
  if (rules.forcedHotDice) covered[rules.dice] = escapeChance(rules);
  return [covered];
});

/** The chance that forced hot dice lead to a keep that may be banked, after any number of repeats. */
export function escapeChance(rules: Rules): number {
  const { farkle, groups } = rollOdds(rules, rules.dice);
  let escapes = 0;
  for (const { chance, choices } of groups) {
    if (choices.some((choice) => choice.dice < rules.dice)) escapes += chance;
  }
  return escapes / (escapes + farkle);
}

function nextRow(rules: Rules, rows: Float64Array[]): Float64Array {
  const need = rows.length;
  const row = new Float64Array(rules.dice + 1);
  for (let count = 1; count <= rules.dice; count++) {
    const { groups } = rollOdds(rules, count);
    // Index loops: this runs once, mostly before it is optimised, when iterators are slow.
    for (let group = 0; group < groups.length; group++) {
      const { chance, choices } = groups[group];
      let best = 0;
      for (let index = 0; index < choices.length; index++) {
        const { units, dice } = choices[index];
        const value = rows[need > units ? need - units : 0][dice];
        if (value > best) best = value;
      }
      row[count] += chance * best;
    }
  }
  return row;
}

/** The best chance of banking at least `need` more units of 50, with `dice` about to be rolled. */
export function reachChance(rules: Rules, need: number, dice: number = rules.dice): number {
  const rows = knownRows(rules);
  // A roll must score to be banked, so every need up to one unit is alike.
  const row = Math.max(need, 1);
  while (rows.length <= row) rows.push(nextRow(rules, rows));
  return rows[row][dice];
}
