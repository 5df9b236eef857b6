/** Whether a turn may end in a bank, and what follows a turn. Lists have the mover first. */

import { checkInteger, checkPoints, MAX_POINTS } from './checks.js';
import { type ErrorCode, FarkleError, type Refusal, refuse } from './errors.js';
import { hasLastTurn, leastBank, penaltyFarkle, type Rules } from './rules.js';
import type { Keep } from './scoring.js';

/** The turn as the mover finds it. A `FullPosition` is one. */
interface Turn {
  rules: Rules;
  scores: readonly number[];
  opened: readonly boolean[];
  farkles: readonly number[];
  turnPoints: number;
  dice: readonly number[];
  place?: number;
  turnsLeft?: number;
}

/** Checks a total. An adjustment can make it any whole number that leaves an exact target within reach. */
export function checkTotal(
  code: ErrorCode,
  name: string,
  value: unknown,
  { exactTarget }: Rules,
  most = MAX_POINTS,
): number {
  return (exactTarget ? checkPoints : checkInteger)(code, name, value, [-MAX_POINTS, most]);
}

/** The points that the mover's keeps may still add: Infinity, but for `exactTarget`. */
export function roomLeft({ rules, scores, turnPoints }: Turn): number {
  return rules.exactTarget ? rules.target - scores[0] - turnPoints : Infinity;
}

/** Refuses points that would pass an exact target. */
export function checkRoom(code: 'illegal-keep' | 'illegal-bank', turn: Turn, points: number): void {
  const most = roomLeft(turn);
  if (points <= most) return;
  refuse(code, 'points', `at most ${most}, which meet the target`, points, {
    reason: 'past-target',
    values: { points, most },
  });
}

/** Why the mover may not bank after this keep, if so. A turn that is entered whole has no dice. */
export function bankRefusal(turn: Turn, keep: Keep): Refusal | undefined {
  const { rules, opened, turnPoints, dice } = turn;
  if (keep.points === roomLeft(turn)) return undefined;
  const points = turnPoints + keep.points;
  const least = leastBank(rules, opened[0]);
  if (points < least) {
    return { reason: 'bank-too-small', values: { least, points, opening: least > rules.minBank } };
  }
  const hotDice = dice.length > 0 && keep.dice.length === dice.length;
  return rules.forcedHotDice && hotDice ? { reason: 'must-roll', values: {} } : undefined;
}

/** Throws what `bankRefusal` finds. */
export function checkBank(turn: Turn, keep: Keep): void {
  const refusal = bankRefusal(turn, keep);
  if (!refusal) return;
  if (refusal.reason === 'must-roll') {
    throw new FarkleError('illegal-bank', 'hot dice must be rolled under forcedHotDice', refusal);
  }
  const { least, points } = refusal.values;
  refuse('illegal-bank', 'this bank', `at least ${least}`, points, refusal);
}

/** Where a turn leaves its player and the game. */
export interface TurnOutcome {
  /** The mover's score. */
  total: number;
  /** What a farkle has cost beyond the turn's points. */
  penalty: number;
  /** The mover's farkles in a row. */
  farkles: number;
  /** `open` until the target is reached or the last round is on. Then the mover `leads`, or is `beaten`. */
  standing: 'open' | 'leads' | 'beaten';
  /** Whether the game ends here. */
  over: boolean;
}

/** What a farkle in a seat's next turn would cost it. A total that was adjusted to below a floor stays there. */
function penaltyDue({ rules, scores, farkles }: Turn, seat: number): number {
  if (farkles[seat] + 1 !== penaltyFarkle(rules)) return 0;
  return Math.min(rules.farklePenalty, rules.floorAtZero ? Math.max(scores[seat], 0) : Infinity);
}

/** How many seats play after the mover in this round. */
export function laterSeats({ scores, place = 0 }: Pick<Turn, 'scores' | 'place'>): number {
  return scores.length - 1 - place;
}

/** In the last of the `rounds`, the least total that no other seat is sure to beat. */
export function leastUnbeaten(turn: Turn): number {
  const later = laterSeats(turn);
  // A tie goes to the earlier seat, and a later one may yet lose points.
  const needed = turn.scores.map((score, seat) =>
    seat > later ? score + 1 : score - penaltyDue(turn, seat),
  );
  return Math.max(...needed.slice(1));
}

function byRounds(turn: Turn, total: number): Pick<TurnOutcome, 'standing' | 'over'> {
  const { rules, scores, turnsLeft = rules.rounds } = turn;
  const isOpen = turnsLeft !== 1 || scores.length === 1;
  return {
    standing: isOpen ? 'open' : total < leastUnbeaten(turn) ? 'beaten' : 'leads',
    over: turnsLeft === 1 && !laterSeats(turn),
  };
}

function byTarget(turn: Turn, total: number): Pick<TurnOutcome, 'standing' | 'over'> {
  const { target, equalTurns } = turn.rules;
  const { scores } = turn;
  let best = -Infinity;
  for (let seat = 1; seat < scores.length; seat++) best = Math.max(best, scores[seat]);
  const reached = Math.max(total, best) >= target;
  // Those who have yet to play are all short of the target, so the round ends at one who is not.
  const isLast = equalTurns ? !laterSeats(turn) : (scores.length > 1 ? scores[1] : total) >= target;
  return {
    // A chaser has to go strictly higher: among equal totals, the one reached first stands.
    standing: !reached ? 'open' : total > best ? 'leads' : 'beaten',
    over: reached && (!hasLastTurn(turn.rules) || isLast),
  };
}

/** What follows a turn in which the mover banks some points, or 0 for a farkle. */
export function afterTurn(turn: Turn, banked: number): TurnOutcome {
  const { rules, scores, farkles } = turn;
  const inARow = banked ? 0 : farkles[0] + 1;
  const penalty = banked ? 0 : penaltyDue(turn, 0);
  const total = Math.max(scores[0] + banked - penalty, -MAX_POINTS);
  const { standing, over } = rules.rounds ? byRounds(turn, total) : byTarget(turn, total);
  return {
    total,
    penalty,
    farkles: rules.farklePenalty ? inARow % penaltyFarkle(rules) : inARow,
    standing,
    over,
  };
}

/**
 * Once the target is reached, how many players come after the mover; otherwise -1. They are the
 * rest of the round under `equalTurns`, and else the ones before the next score at the target,
 * since that is the player who reached it first.
 */
export function chasersLeft(turn: Turn): number {
  const { scores, rules } = turn;
  const left = rules.rounds ? -1 : scores.slice(1).findIndex((score) => score >= rules.target);
  return rules.equalTurns ? Math.min(left, laterSeats(turn)) : left;
}

/** Whether banking these turn points ends the game with the mover as its winner. */
export function bankWins(turn: Turn, turnPoints: number): boolean {
  const { standing, over } = afterTurn(turn, turnPoints);
  return over && standing === 'leads';
}

/** Whether banking these turn points reaches the target first, and leaves the others a last turn. */
export function bankStartsLastTurn(turn: Turn, turnPoints: number): boolean {
  const { standing, over } = afterTurn(turn, turnPoints);
  return standing === 'leads' && !over && chasersLeft(turn) < 0;
}

/** Whether banking these turn points ends the mover's last turn without the lead. */
export function bankLoses(turn: Turn, turnPoints: number): boolean {
  return afterTurn(turn, turnPoints).standing === 'beaten';
}

/** Whether a player with this score may take over a bank of some points. */
export function mayTakeOver(rules: Rules, score: number, opened: boolean, points: number): boolean {
  const fits = !rules.exactTarget || score + points < rules.target;
  return Boolean(rules.piggyback) && (opened || !rules.opening) && fits;
}
