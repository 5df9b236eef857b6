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
  const mayBank = !(rules.forcedHotDice && choice.hand === rules.dice);
  const comparable = choice.hand === other.hand || (other.hand === BANK && mayBank);
  return comparable && choice.units >= other.units;
}

/** Groups with each choice changed, less those that another is then sure to match. Many then merge. */
export function simplified(
  rules: Rules,
  groups: readonly RollGroup[],
  change: (choice: Choice) => Choice,
): RollGroup[] {
  const merged = new Map<string, RollGroup>();
  for (const group of groups) {
    let choices: Choice[] = [];
    for (const choice of group.choices.map(change)) {
      if (choices.some((rival) => isNoWorse(rules, rival, choice))) continue;
      choices = [...choices.filter((rival) => !isNoWorse(rules, choice, rival)), choice];
    }
    const key = choices.map(({ units, hand }) => String.fromCharCode(units, hand)).join('');
    merged.set(key, { choices, chance: group.chance + (merged.get(key)?.chance ?? 0) });
  }
  return [...merged.values()];
}
