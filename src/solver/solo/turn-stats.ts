/** The figures of a turn that is played for points. */

import { UNIT } from '../../game/checks.js';
import { unreachableGain } from '../../game/reach.js';
import { resolveRules } from '../../game/resolve-rules.js';
import { perRules, type RulesInput } from '../../game/rules.js';
import { meanKeep, modelOf, onPoints } from '../../game/turn-model.js';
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
  const model = modelOf(rules);
  const allDice = onPoints(model).odds(model.full);
  const odds = allDice.farkle;
  const neverOnHotDice = rules.forcedHotDice || odds === 0;
  // Where all else banks, rolling all the dice pays while the mean keep outweighs the odds.
  const upTo = least + Math.ceil(odds ? meanKeep(allDice) / odds : 0) + unreachableGain(model);
  const turn = solveForPoints(model, { least, charge: 0 }, [0, upTo]);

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
