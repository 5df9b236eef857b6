/** Leaves out the keeps that cannot be the best, so that a solver has fewer to weigh. */

import { memo } from './memo.js';
import { type Choice, GroupList, type Groups, type RollGroups } from './roll-groups.js';
import type { RollOdds, TurnModel } from './turn-model.js';

/** In place of a choice's hand: the bank, where it is the same whatever hand it leaves. */
export const BANK = 0;

/** With fewer dice banked, few keeps drop out. */
export const LEAST_BANKED = 3;

/**
 * If a larger bank is never worse, nor are more turn points with the same hand, since the same
 * play then ends in a larger bank. And a state is worth at least its own bank, unless its hand `mustRoll`.
 */
function isNoWorse(choice: Choice, other: Choice, mustRoll: number): boolean {
  if (choice.units < other.units) return false;
  return choice.hand === other.hand || (other.hand === BANK && choice.hand !== mustRoll);
}

/** Groups with each choice changed, less those that another is then sure to match. Many then merge. */
function merged(model: TurnModel, groups: Groups, change: (choice: Choice) => Choice): RollGroups {
  const mustRoll = model.rules.forcedHotDice ? model.full : -1;
  const list = new GroupList();
  const added = groups.map((group) => {
    const changed = group.map(change);
    const choices: Choice[] = [];
    // A first answer waits for these loops, so they make no closures. Of equal choices, the first stays.
    for (let at = 0; at < changed.length; at++) {
      const choice = changed[at];
      let isMatched = false;
      for (let other = 0; other < changed.length && !isMatched; other++) {
        const rival = changed[other];
        isMatched =
          isNoWorse(rival, choice, mustRoll) && (other < at || !isNoWorse(choice, rival, mustRoll));
      }
      if (!isMatched) choices.push(choice);
    }
    return list.add(choices);
  });
  return list.finish(added);
}

function mergedOdds(odds: RollOdds, { groups, groupOf }: RollGroups): RollOdds {
  const chances = new Float64Array(groups.length);
  for (let group = 0; group < groupOf.length; group++) {
    chances[groupOf[group]] += odds.chances[group];
  }
  return { farkle: odds.farkle, win: odds.win, groups, chances };
}

/** The odds of a hand where more points make no difference. */
export function levelOdds(model: TurnModel, hand: number): RollOdds {
  const odds = model.odds(hand);
  const level = (choice: Choice): Choice => ({ units: 0, hand: choice.hand });
  return mergedOdds(odds, merged(model, odds.groups, level));
}

const knownMerges = /* @__PURE__ */ memo<Groups, RollGroups[]>(() => []);
const knownOdds = /* @__PURE__ */ memo<RollOdds, RollOdds[]>(() => []);

/** The odds of a hand where a larger bank is never worse, and hands of up to `banked` dice are banked. */
export function shortOdds(model: TurnModel, hand: number, banked: number): RollOdds {
  const all = model.odds(hand);
  const known = knownOdds(all);
  if (known[banked]) return known[banked];
  const longer = banked > LEAST_BANKED ? shortOdds(model, hand, banked - 1) : all;
  const change = (choice: Choice): Choice =>
    choice.hand !== BANK && model.hands[choice.hand - 1].diceLeft <= banked
      ? { units: choice.units, hand: BANK }
      : choice;
  const merge = (knownMerges(all.groups)[banked] ??= merged(model, longer.groups, change));
  return (known[banked] = mergedOdds(longer, merge));
}
