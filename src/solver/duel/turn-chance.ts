/** What any start of a turn is worth in a game for two: from the table, or from the game's end. */

import { UNIT } from '../../game/checks.js';
import { type Cup, cupKey } from '../../game/cup.js';
import { hasLastTurn, type Rules } from '../../game/rules.js';
import { mayTakeOver } from '../../game/turn-end.js';
import { chaseChance } from '../win-stakes.js';
import { extrapolate } from './log-odds.js';
import { type Side, sidesOf } from './penalty-sides.js';
import { blockOf, isOpenedIn } from './round-blocks.js';
import { takeOverGain } from './take-overs.js';
import { hasSides, indexOf, modelIn, type Turn, type WinTable } from './win-table.js';

/** The turn with which a game starts. */
function firstTurn(rules: Rules): Turn {
  const { rounds = 0 } = rules;
  const block = blockOf(rules, 0, false);
  return { stage: 2 * rounds, mover: 0, opponent: 0, moverBlock: block, opponentBlock: block };
}

/** Whether the mover still has a last turn when the opponent has reached the target. */
export function mayChase(rules: Rules, { stage }: Pick<Turn, 'stage'>): boolean {
  return hasLastTurn(rules) && (!rules.equalTurns || stage === 1);
}

/** Whether the mover has opened. A table of scores takes 0 to mean that they have not. */
export function hasOpened(rules: Rules, { mover, moverBlock = 0 }: Turn): boolean {
  return rules.rounds ? isOpenedIn(rules, moverBlock) : mover > 0;
}

/** Whether the mover may take over a bank. */
export function mayTake(rules: Rules, turn: Turn, units: number): boolean {
  return units > 0 && mayTakeOver(rules, turn.mover * UNIT, hasOpened(rules, turn), units * UNIT);
}

/** The mover's chance, given that the opponent has just banked `units` and left `hand`, if any. */
export function turnChance(table: WinTable, turn: Turn, units = 0, hand = 0): number {
  const { rules, size, chances, takeOvers } = table;
  const { stage, mover, opponent } = turn;
  const offered = mayTake(rules, turn, units) ? units : 0;
  if (rules.rounds && !stage) return Number(mover >= opponent);
  if (!rules.rounds && opponent >= size) {
    const gap = opponent - mover;
    if (!mayChase(rules, turn)) return 0;
    return chaseChance(modelIn(rules, stage), gap, mover > 0, offered, hand);
  }
  const afresh = chances[indexOf(table, turn)];
  if (!takeOvers || !offered) return afresh;
  // Points beyond the curves are left out on both sides, which keeps the taker's lead as it is.
  const excess = Math.max(offered - takeOvers.longest, 0);
  const index = indexOf(table, { ...turn, opponent: opponent - excess });
  return Math.max(afresh, chances[index] + takeOverGain(takeOvers, index, offered - excess, hand));
}

/** Below the table, scores are extrapolated from its lowest and the one up to this many units higher. */
const SPAN = 20;

/** The mover's chance from a table with a penalty and a target. A side that has no line is taken to have opened. */
export function sidesChance(table: WinTable, stage: number, mover: Side, opponent: Side): number {
  const { rules, chances } = table;
  if (opponent.score * UNIT >= rules.target) {
    const chases = mayChase(rules, { stage });
    return chases
      ? chaseChance(modelIn(rules, stage), opponent.score - mover.score, mover.opened)
      : 0;
  }
  const sides = sidesOf(rules);
  const { lowest } = sides;
  const lineOf = (side: Side, score: number): number =>
    sides.lineOf(score, side.farkles, side.opened || !sides.has({ ...side, score }));
  const entry = (mine: number, theirs: number): number =>
    chances[
      indexOf(table, { stage, mover: lineOf(mover, mine), opponent: lineOf(opponent, theirs) })
    ];
  const below = lowest - Math.min(mover.score, opponent.score);
  if (below <= 0) return entry(mover.score, opponent.score);

  // So far from the target, little counts but the lead. It is kept as far as the table allows.
  const lead = Math.abs(mover.score - opponent.score);
  const ahead = Math.max(mover.score, opponent.score, Math.min(lowest + lead, 0));
  const behind = (score: number): number =>
    mover.score < opponent.score ? entry(score, ahead) : 1 - entry(ahead, score);
  const span = Math.min(SPAN, rules.target / UNIT - 1 - lowest);
  const near = behind(lowest);
  const far = Math.max(behind(lowest + span), near);
  const chance = extrapolate(far, near, (lead - (ahead - lowest)) / span);
  return mover.score < opponent.score ? chance : 1 - chance;
}

/** The chance of winning of the first player, who has this cup, from any table. */
export function firstChance(table: WinTable, cup?: Cup | null): number {
  const start = { score: 0, farkles: 0, opened: false };
  const { rules } = table;
  if (rules.cups) {
    const stage = rules.cups.map(cupKey).indexOf(cupKey(cup));
    return turnChance(table, { stage, mover: 0, opponent: 0 });
  }
  return hasSides(rules)
    ? sidesChance(table, 0, start, start)
    : turnChance(table, firstTurn(rules));
}
