/** The figures of a turn that is played for points. */

import { UNIT } from '../../game/checks.js';
import { rollOdds } from '../../game/odds.js';
import { unreachableGain } from '../../game/reach.js';
import { resolveRules } from '../../game/resolve-rules.js';
import { perRules, type RulesInput, withoutInstantWin } from '../../game/rules.js';
import { solveForPoints } from './turn-points.js';

/** What playing for the most expected points comes to. */
export interface TurnStats {
  /** The expected points a turn. */
  points: number;
  /** The share of turns that end in a farkle. */
  farkleRate: number;
  /**
   * At index n − 1, the turn points from which to bank with n dice to roll; `null` for never. It is
   * for a player who has banked before: a first bank also has to reach the rules' `opening`.
   */
  bankAt: (number | null)[];
}

const knownStats = /* @__PURE__ */ perRules((rules): TurnStats => {
  const least = rules.minBank / UNIT;
  const { farkle: odds, groups } = rollOdds(withoutInstantWin(rules), rules.dice);
  const neverOnHotDice = rules.forcedHotDice || odds === 0;
  // Where all else banks, rolling all the dice pays while the mean keep outweighs the odds.
  const meanKeep = groups.reduce((sum, group) => sum + group.chance * group.choices[0].units, 0);
  const upTo = least + Math.ceil(odds ? meanKeep / odds : 0) + unreachableGain(rules);
  const turn = solveForPoints(rules, { least, charge: 0 }, 0, upTo);

  const bankAt = Array.from({ length: rules.dice }, (_, index) => {
    if (index + 1 === rules.dice && neverOnHotDice) return null;
    for (let units = Math.max(least, 1); units <= upTo; units++) {
      if (units >= turn(units, index + 1).value) return units * UNIT;
    }
    return null;
  });
  const { value, farkleChance } = turn(0, rules.dice);
  return { points: value * UNIT, farkleRate: farkleChance, bankAt };
});

/** What a turn played for the most expected points comes to, ignoring all that depends on the scores. */
export function turnStats(rules?: RulesInput): TurnStats {
  const stats = knownStats(resolveRules(rules));
  return { ...stats, bankAt: [...stats.bankAt] };
}
