/** The combinations that have a key, under any rules, and the totals that they make unlikely. */

import { UNIT } from '../../../game/checks.js';
import { FACES, repeat } from '../../../game/hand.js';
import { reachChance } from '../../../game/reach.js';
import { perRules, type Rules, withoutInstantWin } from '../../../game/rules.js';
import { findKeep, type Keep, keepsOf, ofAKindPoints } from '../../../game/scoring.js';
import { modelOf } from '../../../game/turn-model.js';
import type { MessageKey } from '../../../words/translator.js';

/** Each combination of several faces: dice that make it, and the words on its key. A straight's key shows its ends. */
const MIXED = {
  straight: [[1, 2, 3, 4, 5, 6], undefined],
  lowStraight: [[1, 2, 3, 4, 5], undefined],
  highStraight: [[2, 3, 4, 5, 6], undefined],
  threePairs: [[2, 2, 3, 3, 4, 4], 'signThreePairs'],
  twoTriplets: [[3, 3, 3, 4, 4, 4], 'signTwoTriplets'],
  fourAndPair: [[3, 3, 4, 4, 4, 4], 'signFourAndPair'],
  fullHouse: [[3, 3, 4, 4, 4], 'signFullHouse'],
  noScore: [[2, 2, 3, 3, 4, 6], 'signNoScore'],
} satisfies Partial<Record<keyof Rules & MessageKey, [number[], MessageKey | undefined]>>;

export interface MixedKey extends Keep {
  name: keyof typeof MIXED;
  sign?: MessageKey;
}

/** Under `extendSets` a set grows over several rolls, and no one throw can spoil it. */
const forSets = perRules((rules): Rules =>
  rules.extendSets ? { ...rules, toxicTwos: false } : rules,
);

/** So many of a face, if they may be kept together. */
function alikeKeep(rules: Rules, face: number, count: number): Keep | undefined {
  const dice = repeat(face, count);
  return count > rules.dice ? undefined : findKeep(keepsOf(dice, forSets(rules)), dice);
}

/** The singles that score, and any pairs that have points of their own. */
export function smallKeeps(rules: Rules): Keep[] {
  return [1, 2].flatMap((count) =>
    FACES.filter((face) => ofAKindPoints(rules, face, count)).flatMap(
      (face) => alikeKeep(rules, face, count) ?? [],
    ),
  );
}

export function mixedKeys(rules: Rules): MixedKey[] {
  return (Object.keys(MIXED) as MixedKey['name'][])
    .map((name) => ({ name, dice: MIXED[name][0], sign: MIXED[name][1], points: rules[name] }))
    .filter(({ dice, points }) => points && dice.length <= rules.dice);
}

/** The next larger keep of a face that scores. Of three 4s, that is usually four. */
export function largerKeep(rules: Rules, face: number, count: number): Keep | undefined {
  return FACES.slice(count)
    .map((more) => alikeKeep(rules, face, more))
    .find(Boolean);
}

/** A turn is unlikely if even play for nothing else would reach it less often than this. */
const UNLIKELY = 0.03;

const leastUnlikely = perRules((rules) => {
  let units = 1;
  while (reachChance(modelOf(withoutInstantWin(rules)), units) >= UNLIKELY) units++;
  return units * UNIT;
});

export function isUnlikely(rules: Rules, points: number): boolean {
  return points >= leastUnlikely(rules);
}
