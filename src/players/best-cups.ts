/** Which dice to take to a game. */

import { checkInteger, checkList, checkObject, UNIT } from '../game/checks.js';
import {
  checkAllowsCups,
  checkCup,
  checkDie,
  type Cup,
  type Die,
  dieKey,
  FAIR_DIE,
  MOST_DICE,
} from '../game/cup.js';
import { FarkleError } from '../game/errors.js';
import { resolveRules } from '../game/resolve-rules.js';
import type { RulesInput } from '../game/rules.js';
import { placesOf } from '../game/scoring.js';
import { modelOf } from '../game/turn-model.js';
import { runInSlices } from '../platform/slices.js';
import { cupCount, searchCups, turnValue } from '../solver/solo/cup-search.js';
import { jointProgress, type Watch } from '../tables/watch.js';
import { winChance } from './advice.js';
import { checkOptions } from './options.js';

/** What `bestCups` looks for. */
export interface CupOptions extends Watch {
  /** Default `standard`. */
  rules?: RulesInput;
  /** How many cups to give: 1 to 100. Default 5. */
  count?: number;
  /** An opponent's cup, or `null` for fair dice. Each cup that is given then costs a win table. */
  against?: Cup | null;
}

/** A cup, and how good it is. */
export interface RatedCup {
  /** The caller's own dice in their order, and then any fair ones that fill it up. */
  cup: Die[];
  /** Its `cupPoints`. */
  points: number;
  /** With `against`: its chance of winning a game in which it rolls first. */
  winChance?: number;
}

/** Someone who owns six of every die of Kingdom Come: Deliverance II stays below this many different cups. */
const MOST_CUPS = 2_000_000;
const MOST_GIVEN = 100;
/** For the progress: a win table takes about as long as this many cups. */
const CUPS_A_TABLE = 8000;

/** The best expected score of a turn with these dice, of which no more than the target counts. */
export function cupPoints(cup: Cup, rules?: RulesInput): number {
  const checked = resolveRules(rules);
  return turnValue(modelOf(checked, checkCup('cup', cup ?? false, checked))) * UNIT;
}

/** The best cups that these dice make, with fair ones to fill up. It is exact: the first has the most `points` of all. */
export async function bestCups(
  dice: readonly Die[],
  options: CupOptions = {},
): Promise<RatedCup[]> {
  checkObject('invalid-argument', 'options', options, [
    'rules',
    'count',
    'against',
    'signal',
    'onProgress',
  ]);
  const { signal, onProgress } = checkOptions(options, ['count', 'against']);
  const rules = resolveRules(options.rules);
  checkAllowsCups(rules);
  const count = checkInteger('invalid-argument', 'count', options.count ?? 5, [1, MOST_GIVEN]);
  const against = checkCup('against', options.against, rules) ?? null;
  const owned = checkList('invalid-cup', 'dice', dice, [0, MOST_DICE], checkDie);
  owned.push(...Array<Die>(rules.dice).fill(FAIR_DIE));

  const keys = owned.map(dieKey);
  const stocks = [...new Set(keys)].map((key) => ({
    die: owned[keys.indexOf(key)],
    count: keys.filter((other) => other === key).length,
  }));
  const cups = cupCount(stocks, rules.dice);
  if (cups > MOST_CUPS) {
    const message = `these dice make ${cups} different cups, and the limit is ${MOST_CUPS}`;
    throw new FarkleError('invalid-cup', message, {
      reason: 'too-many-cups',
      values: { most: MOST_CUPS },
    });
  }

  const tables = options.against === undefined ? 0 : Math.min(count, cups);
  const report = (searched: number, solved: number): void =>
    onProgress?.((searched * cups + solved * CUPS_A_TABLE) / (cups + tables * CUPS_A_TABLE));
  const found = await runInSlices(searchCups(rules, stocks, count), signal, (part) =>
    report(part, 0),
  );
  const best = found.map(({ cup, units }): RatedCup => {
    const indices = placesOf(keys, cup.map(dieKey));
    return { cup: indices.map((index) => dice[index] ?? FAIR_DIE), points: units * UNIT };
  });
  const reports = jointProgress(tables, (part) => report(1, part * tables));
  const rate = async (rated: RatedCup, index: number): Promise<void> => {
    const duel = { rules, cups: [rated.cup, against], signal, onProgress: reports[index] };
    rated.winChance = await winChance([0, 0], duel);
  };
  if (tables) await Promise.all(best.map(rate));
  onProgress?.(1);
  return best;
}
