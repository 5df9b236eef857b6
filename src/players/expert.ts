/** Moves rated by the chance of winning. Callers have checked the position. */

import { UNIT } from '../game/checks.js';
import { cupKey } from '../game/cup.js';
import { type FullPosition, handAt, modelAt } from '../game/position.js';
import { legalMoves, type Move, sharedMoves } from '../game/position.js';
import type { Rules } from '../game/rules.js';
import { winsAtOnce } from '../game/scoring.js';
import { MAX_SEATS } from '../game/setup.js';
import { bankLoses, bankWins } from '../game/turn-end.js';
import type { Evaluator, Outlook, Rating } from './evaluator.js';
import { byValue, expectedPoints } from './points-value.js';

/** A move, and how the mover stands after it. */
export interface RatedMove extends Move, Rating {
  /** Whether the rating is that of the game itself. Otherwise it is an estimate, with an `error`. */
  exact: boolean;
  /**
   * Only on an estimate: how far its rating, or the difference from another move's, may be off. It
   * is a chance or, for a player alone, turns or points.
   */
  error?: number;
}

export type PositionRating = Omit<RatedMove, keyof Move>;

/** Values this close are beyond the table's precision. */
const TIE = 5e-7;

/** The moves of one turn come one after another, and all are answered by one solve. */
let latest:
  { outlook: Outlook; evaluator: Evaluator; rules: Rules; key: string; from: number } | undefined;

/** The turn points, in units, that the richest move brings. */
function richestUnits(position: FullPosition): number {
  return (position.turnPoints + (sharedMoves(position).at(0)?.points ?? 0)) / UNIT;
}

/** Text that is equal for all positions of a turn, and of any turn that starts alike. */
export function turnKey({
  rules,
  scores,
  opened,
  farkles,
  cups,
  place = 0,
  turnsLeft = 0,
}: FullPosition): string {
  let key = `${turnsLeft * MAX_SEATS + place}`;
  for (let seat = 0; seat < scores.length; seat++) {
    key += (opened[seat] ? ' ' : ' shut ') + scores[seat];
    if (rules.farklePenalty) key += `/${farkles[seat]}`;
    if (cups) key += `/${cupKey(cups[seat])}`;
  }
  return key;
}

/** The mover's turn, solved for turn points up to at least `upTo` units. */
export function outlookAt(evaluator: Evaluator, position: FullPosition, upTo: number): Outlook {
  const { rules, turnPoints } = position;
  const from = turnPoints / UNIT;
  const key = turnKey(position);
  const isSameTurn =
    latest?.evaluator === evaluator && latest.rules === rules && latest.key === key;
  if (latest && isSameTurn && latest.from <= from) {
    const [least, most] = latest.outlook.range;
    if (upTo >= least && upTo <= most) return latest.outlook;
  }

  latest = { outlook: evaluator.outlook(position, upTo), evaluator, rules, key, from };
  return latest.outlook;
}

function accuracyOf(error: number): Pick<RatedMove, 'exact' | 'error'> {
  return error ? { exact: false, error } : { exact: true };
}

/**
 * The chance of winning where the rules leave none other: after a bank of these points, or with 0
 * after a farkle. No rating is 0 or 1 but by this or an instant win.
 */
function decidedBy(position: FullPosition, banked: number): Rating | undefined {
  if (bankWins(position, banked)) return { winChance: 1 };
  return bankLoses(position, banked) ? { winChance: 0 } : undefined;
}

/** The same for a roll. One who wins even by a farkle wins whatever comes. */
function decidedByRoll(position: FullPosition): Rating | undefined {
  return bankWins(position, 0) ? { winChance: 1 } : undefined;
}

/** What the mover plays for: the more, the better. */
export function worthOf({ winChance, expectedScore, expectedTurns }: Rating): number {
  return expectedScore ?? (expectedTurns ? -expectedTurns : winChance);
}

/** Every legal move, best first. */
export function rateMoves(evaluator: Evaluator, position: FullPosition): RatedMove[] {
  const { turnPoints } = position;
  const upTo = richestUnits(position);
  const { stakes, turn, rating, error } = outlookAt(evaluator, position, upTo);
  const accuracy = accuracyOf(error(upTo));
  const rated = legalMoves(position).map((move): RatedMove => {
    const units = (turnPoints + move.points) / UNIT;
    const hand = handAt(position, move);
    const isBank = move.action === 'bank';
    const value = isBank ? stakes.bank(units, hand) : turn.roll(units, hand).value;
    const decided = isBank ? decidedBy(position, units * UNIT) : decidedByRoll(position);
    return Object.assign(move, rating(value), decided, accuracy);
  });

  const banks = rated.filter((move) => move.action === 'bank');
  const wins = banks.filter((move) => bankWins(position, turnPoints + move.points));
  const losses = banks.filter((move) => bankLoses(position, turnPoints + move.points));
  const open = byValue(
    rated.filter((move) => !wins.includes(move) && !losses.includes(move)),
    worthOf,
  );
  // In a decided game all chances look alike; points then keep the play sensible.
  const tied = open.filter((move) => worthOf(move) >= worthOf(wins.at(0) ?? open[0]) - TIE);
  const first = tied.length > 1 ? byValue(tied, expectedPoints(position)) : tied;
  return [...wins, ...first, ...open.slice(tied.length), ...losses];
}

/** Before the turn's first roll when there are no dice, else after the roll. */
export function ratePosition(evaluator: Evaluator, position: FullPosition): PositionRating {
  const { dice, rules } = position;
  if (sharedMoves(position).length) return byValue(rateMoves(evaluator, position), worthOf)[0];
  const upTo = richestUnits(position);
  const { stakes, turn, rating, error } = outlookAt(evaluator, position, upTo);
  const accuracy = accuracyOf(error(upTo));
  if (winsAtOnce(dice, rules)) return { ...rating(1), winChance: 1, ...accuracy };
  if (dice.length) return { ...rating(stakes.farkle), ...decidedBy(position, 0), ...accuracy };
  const { value } = turn.roll(0, modelAt(position).full);
  return { ...rating(value), ...decidedByRoll(position), ...accuracy };
}

export function chanceOf(evaluator: Evaluator, position: FullPosition): number {
  return ratePosition(evaluator, position).winChance;
}
