/** Leaves out the keeps that cannot be the best, so that a solver has fewer to weigh. */

import type { Choice, RollGroup } from './odds.js';
import type { Rules } from './rules.js';

/** In place of a choice's hand: the bank, where it is the same whatever hand it leaves. */
export const BANK = 0;

/**
 * If a larger bank is never worse, nor are more turn points with the same hand, since the same
 * play then ends in a larger bank. And a state is worth at least its own bank, if it may bank.
 */
function isNoWorse(rules: Rules, choice: Choice, other: Choice): boolean {
  if (choice.units < other.units) return false;
  const mayBank = !(rules.forcedHotDice && choice.hand === rules.dice);
  return choice.hand === other.hand || (other.hand === BANK && mayBank);
}

/** Groups with each choice changed, less those that another is then sure to match. Many then merge. */
export function simplified(
  rules: Rules,
  groups: readonly RollGroup[],
  change: (choice: Choice) => Choice,
): RollGroup[] {
  const merged = new Map<string, RollGroup>();
  for (const group of groups) {
    const changed = group.choices.map(change);
    const choices: Choice[] = [];
    let key = '';
    // A first answer waits for these loops, so they make no closures. Of equal choices, the first stays.
    for (let at = 0; at < changed.length; at++) {
      const choice = changed[at];
      let isMatched = false;
      for (let other = 0; other < changed.length && !isMatched; other++) {
        const rival = changed[other];
        isMatched =
          isNoWorse(rules, rival, choice) && (other < at || !isNoWorse(rules, choice, rival));
      }
      if (isMatched) continue;
      choices.push(choice);
      key += String.fromCharCode(choice.units, choice.hand);
    }
    merged.set(key, { choices, chance: group.chance + (merged.get(key)?.chance ?? 0) });
  }
  return [...merged.values()];
}
