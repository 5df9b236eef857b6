/** Leaves out the keeps that cannot be the best, so that a solver has fewer to weigh. */

import { memo } from './memo.js';
import { type Choice, GroupList, type Groups, type RollGroups } from './roll-groups.js';
import { hasSeveralKinds, type RollOdds, type TurnModel } from './turn-model.js';

/** In place of a choice's hand: the bank, where it is the same whatever hand it leaves. */
export const BANK = 0;

/** With fewer dice banked, few keeps drop out. */
export const LEAST_BANKED = 3;

/**
 * Whether the short odds of a model suppose more: that no hand is worth more than all the dice with the
 * same points. Half of the choices of six different dice then drop out, as they are beside hot dice. It
 * nearly always holds, but not by law, so a solver checks it row by row.
 */
export function favoursHotDice(model: TurnModel): boolean {
  return hasSeveralKinds(model) && !model.rules.forcedHotDice;
}

/** Groups with each choice changed, less those that another is then sure to match. Many then merge. */
function merged(model: TurnModel, groups: Groups, change: (choice: Choice) => Choice): RollGroups {
  const mustRoll = model.rules.forcedHotDice ? model.full : -1;
  const bestHand = favoursHotDice(model) ? model.full : -1;
  // If a larger bank is never worse, nor are more turn points with the same hand, since the same
  // play then ends in a larger bank. And a state is worth at least its own bank, if it may bank.
  const isNoWorse = ({ units, hand }: Choice, other: Choice): boolean =>
    units >= other.units &&
    (hand === other.hand || hand === bestHand || (other.hand === BANK && hand !== mustRoll));
  const list = new GroupList();
  const added = groups.map((group) => {
    const isHot = group[0].hand === bestHand;
    const changed = isHot ? [group[0]] : group.map(change);
    const choices: Choice[] = [];
    // A first answer waits for these loops, so they make no closures. Of equal choices, the first stays.
    for (let at = 0; at < changed.length; at++) {
      const choice = changed[at];
      let isMatched = false;
      for (let other = 0; other < changed.length && !isMatched; other++) {
        const rival = changed[other];
        isMatched = isNoWorse(rival, choice) && (other < at || !isNoWorse(choice, rival));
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
  // Each comes from the one before, unless that would have to be worked out for no other use.
  const first = favoursHotDice(model) ? 0 : LEAST_BANKED;
  const longer = banked > first ? shortOdds(model, hand, banked - 1) : all;
  const change = (choice: Choice): Choice =>
    choice.hand !== BANK && model.hands[choice.hand - 1].diceLeft <= banked
      ? { units: choice.units, hand: BANK }
      : choice;
  const merge = (knownMerges(all.groups)[banked] ??= merged(model, longer.groups, change));
  return (known[banked] = mergedOdds(longer, merge));
}
