/**
 * A cup's first roll by its faces alone, whichever dice show them. There are 924 such rolls, where six
 * different dice have 46,656. A choice's hand is here the number of dice that it leaves.
 */

import { UNIT, WILD } from '../../game/checks.js';
import { type Cup, type Die, faceChance } from '../../game/cup.js';
import { FACES } from '../../game/hand.js';
import { memo } from '../../game/memo.js';
import { type Choice, GroupList } from '../../game/roll-groups.js';
import { perRules, type Rules } from '../../game/rules.js';
import { sharedKeeps } from '../../game/scoring.js';
import type { RollOdds } from '../../game/turn-model.js';

const SIDES = [...FACES, WILD];

const sideChances = /* @__PURE__ */ memo((die: Die) => SIDES.map((face) => faceChance(die, face)));

const faceRolls = /* @__PURE__ */ perRules((rules) => {
  let rolls: number[][] = [[]];
  // For each number of dice, which roll of one die more each roll becomes with each side.
  const levels = Array.from({ length: rules.dice }, () => {
    const longer = rolls.flatMap((roll) => SIDES.map((face) => [...roll, face].sort().join('')));
    const indices = new Map([...new Set(longer)].map((text, index) => [text, index]));
    rolls = [...indices.keys()].map((text) => [...text].map(Number));
    return {
      next: Uint16Array.from(longer, (text) => indices.get(text) as number),
      sums: new Float64Array(rolls.length),
    };
  });
  const shared: Choice[] = [];
  const list = new GroupList();
  const added = rolls.map((roll) => {
    const choices = sharedKeeps(roll, rules).map(({ dice, points }) => {
      const [units, hand] = [points / UNIT, rules.dice - dice.length || rules.dice];
      return (shared[8 * units + hand] ??= { units, hand });
    });
    return choices.length ? list.add([...new Set(choices)]) : -1;
  });
  return { levels, ...list.finish(added), latest: [] as Die[] };
});

/** The rules have no instant win. It is quickest for a cup that starts as the one before did. */
export function faceOdds(rules: Rules, cup: Cup): RollOdds {
  const { levels, groups, groupOf, latest } = faceRolls(rules);
  const changed = cup.findIndex((die, index) => die !== latest[index]);
  for (let index = changed; index >= 0 && index < cup.length; index++) {
    const { next, sums } = levels[index];
    const before = index ? levels[index - 1].sums : Float64Array.of(1);
    const sides = sideChances((latest[index] = cup[index]));
    sums.fill(0);
    for (let roll = 0, at = 0; roll < before.length; roll++) {
      for (let side = 0; side < sides.length; side++)
        sums[next[at++]] += before[roll] * sides[side];
    }
  }
  const { sums } = levels[cup.length - 1];
  const chances = new Float64Array(groups.length + 1);
  for (let roll = 0; roll < sums.length; roll++) chances[groupOf[roll]] += sums[roll];
  return { farkle: chances[groups.length], win: 0, groups, chances: chances.subarray(0, -1) };
}
