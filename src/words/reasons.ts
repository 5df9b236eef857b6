/**
 * Why one move beats another, as a fact that a player can check. The ratings say which is better.
 * A fact is given only if it speaks for that move, so where none does there is no reason.
 */

import {
  farkleRisk,
  type FullPosition,
  handLeft,
  isSameKeep,
  isSameMove,
  type KeptDice,
  legalMoves,
  type Move,
  oddsAfter,
} from '../game/position.js';
import { leastBank } from '../game/rules.js';
import { afterTurn, bankLoses, bankWins, mayTakeOver } from '../game/turn-end.js';
import { slicer } from '../platform/slices.js';
import { rankMoves } from '../players/advice.js';
import { followHabit, HABITS } from '../players/habits.js';
import type { Options } from '../players/options.js';
import { expectedPoints } from '../players/points-value.js';
import { ratingOf } from '../review/grades.js';
import type { Comparison, Hint } from './advice-text.js';
import { REASONS_ENGLISH } from './english/reasons.js';
import { NEAR_FINISH, reasonToBankLess } from './smaller-bank.js';
import { addEnglish, type Phrase } from './translator.js';

addEnglish(REASONS_ENGLISH);

/** A lead, or a gap, of less than about one turn's points explains nothing. */
const TELLING_LEAD = 500;

type Why = (position: FullPosition, best: Move, other: Move) => Phrase | undefined;

/** What the turn banks on average after a move, if it goes on for the most points. */
function averageOf(position: FullPosition, move: Move): number {
  return Math.round(expectedPoints(position)(move));
}

/** Two risks that would read as the same percentage make no argument. */
function isSafer(odds: number, than: number): boolean {
  return Math.round(100 * odds) < Math.round(100 * than);
}

/** By how much these points put the mover ahead of the best of the others. Alone, by nothing. */
function leadAfter({ scores }: FullPosition, points: number): number {
  return scores.length > 1 ? scores[0] + points - Math.max(...scores.slice(1)) : 0;
}

/** What a total lacks of the target, if that is little. */
function nearGap({ rules }: FullPosition, total: number): number | undefined {
  const gap = rules.target - total;
  return !rules.rounds && gap > 0 && gap <= NEAR_FINISH ? gap : undefined;
}

/** The farkle risk of whoever takes over a bank, if the next player may. */
function riskOnOffer(position: FullPosition, bank: Move): number | undefined {
  const { rules, scores, opened, turnPoints } = position;
  const isOffered =
    scores.length > 1 && mayTakeOver(rules, scores[1], opened[1], turnPoints + bank.points);
  return isOffered ? oddsAfter(position, bank).farkle : undefined;
}

const whyBank: Why = (position, bank, roll) => {
  const { rules, scores, farkles, turnPoints } = position;
  const points = turnPoints + bank.points;
  const average = averageOf(position, roll);
  const odds = farkleRisk(position, roll);
  if (average < points) {
    // With another keep, the points that it gives up matter as much as its risk.
    return isSameKeep({ keep: bank.keep }, roll)
      ? ['whyTooRisky', { count: handLeft(position, roll).diceLeft, odds, points }]
      : ['whySure', { points, average }];
  }
  // Rolling brings more points, so something other than points must speak for the bank.
  const { penalty } = afterTurn(position, 0);
  if (penalty && odds && expectedPoints(position, penalty)(roll) < points) {
    return ['whyPenalty', { points: turnPoints + roll.points, penalty }];
  }
  const lead = leadAfter(position, points);
  const isDecisive = afterTurn(position, points).standing === 'leads';
  if (lead >= TELLING_LEAD || (isDecisive && lead > 0)) return ['whyAhead', { lead, points }];
  const gap = nearGap(position, scores[0] + points);
  if (gap) return ['whyNear', { gap, points }];
  return rules.farklePenalty && farkles[0] && !rules.rounds ? ['whyEndsRun'] : undefined;
};

const whyRoll: Why = (position, roll, bank) => {
  const { scores, turnPoints } = position;
  const points = turnPoints + bank.points;
  const average = averageOf(position, roll);
  if (average > points) return ['whyAverage', { points, average }];
  // Banking brings more points, so something other than points must speak for the roll.
  const offer = { ...handLeft(position, bank), points };
  if (riskOnOffer(position, bank) !== undefined && isWorthTaking(position, offer)) {
    return ['whyOffers', { points, count: offer.diceLeft }];
  }
  const lead = leadAfter(position, points);
  if (afterTurn(position, points).standing === 'leads') {
    return lead > 0 ? ['whyThinLead', { lead }] : undefined;
  }
  if (lead <= -TELLING_LEAD) return ['whyBehind', { gap: -lead }];
  const gap = nearGap(position, Math.max(scores[0] + points, ...scores.slice(1)));
  return gap ? [lead < 0 ? 'whyHurry' : 'whyReach', { gap }] : undefined;
};

/** Whether an offer would bring the next player more points than a fresh roll. */
function isWorthTaking(position: FullPosition, offer: FullPosition['offer']): boolean {
  const { scores, opened } = position;
  const theirs = { scores: scores.slice(1), opened: opened.slice(1) };
  const next = { ...position, ...theirs, turnPoints: 0, dice: [], openSet: [], offer };
  const [taking, afresh] = legalMoves(next).map(expectedPoints(next));
  return taking > afresh;
}

const whyKeep: Why = (position, best, other) => {
  const [fewerOdds, odds] = [best, other].map((move) => farkleRisk(position, move));
  const [more, count] = [best, other].map((move) => handLeft(position, move).diceLeft);
  if (best.points > other.points) {
    const key = fewerOdds <= odds ? 'whyFreePoints' : 'whyMorePoints';
    return [key, { points: best.points, fewer: other.points }];
  }
  if (isSafer(fewerOdds, odds)) {
    return more > count
      ? ['whyMoreDice', { more, count, fewerOdds, odds }]
      : ['whySafer', { fewerOdds, odds }];
  }
  const [average, fewer] = [best, other].map((move) => averageOf(position, move));
  return average > fewer ? ['whyRicher', { average, fewer }] : undefined;
};

const whyThisBank: Why = (position, best, other) => {
  const [points, otherPoints] = [best, other].map((move) => position.turnPoints + move.points);
  if (points > otherPoints) return ['whyBankMore', { points, fewer: otherPoints }];
  if (points === otherPoints) return undefined;
  const [lesser] = reasonToBankLess(position, other, best) ?? [];
  if (lesser === 'staysShort') return ['whyShort', { points: otherPoints }];
  const [odds, fewerOdds] = [best, other].map((move) => riskOnOffer(position, move));
  if (odds !== undefined && fewerOdds !== undefined) {
    return isSafer(fewerOdds, odds) ? ['whyLeavesDice', { odds, fewerOdds }] : undefined;
  }
  // Where only the smaller bank could be taken over, that counts against it, and the gap still decides.
  const room = position.rules.target - position.scores[0];
  return position.rules.exactTarget
    ? ['whyFinish', { gap: room - points, fewer: room - otherPoints }]
    : undefined;
};

const whyAnswer: Why = (position, best, other) => {
  const [average, fewer] = [best, other].map((move) => averageOf(position, move));
  if (average > fewer) return [best.takeOver ? 'whyTakeOver' : 'whyAfresh', { average, fewer }];
  if (best.takeOver) {
    const gap = -leadAfter(position, 0);
    return gap >= TELLING_LEAD ? ['whyHeadStart', { gap, points: best.points }] : undefined;
  }
  const [fewerOdds, odds] = [best, other].map((move) => farkleRisk(position, move));
  return isSafer(fewerOdds, odds) ? ['whySafeStart', { fewerOdds, odds }] : undefined;
};

/** Why there is one move only: the rules allow no bank. */
function whyForced(position: FullPosition, roll: Move): Phrase {
  const least = leastBank(position.rules, position.opened[0]);
  const isShort = position.turnPoints + roll.points < least;
  return isShort ? ['whyLeast', { points: least }] : ['whyMustRoll'];
}

/** Why `best` beats `other`, which is absent where there is no other move. */
export function reasonFor(position: FullPosition, best: Move, other?: Move): Phrase | undefined {
  if (!other) return whyForced(position, best);
  if (position.offer) return whyAnswer(position, best, other);
  const [points, otherPoints] = [best, other].map((move) => position.turnPoints + move.points);
  const [banks, otherBanks] = [best, other].map((move) => move.action === 'bank');
  if (banks && bankWins(position, points)) return ['whyWins'];
  if (otherBanks && bankLoses(position, otherPoints)) {
    return ['whyBankLoses', { points: otherPoints }];
  }
  if (banks) return (otherBanks ? whyThisBank : whyBank)(position, best, other);
  return (otherBanks ? whyRoll : whyKeep)(position, best, other);
}

/**
 * What a player would most likely do instead of the best move. Medium stands for them, as it keeps
 * all that scores and banks by a rule of thumb. A `selection` other than the best keep is their own word.
 */
export function likelyMove(
  position: FullPosition,
  best: Move,
  selection: readonly number[] = [],
  places?: readonly number[],
): Move | undefined {
  const others = legalMoves(position).filter((move) => !isSameMove(move, best));
  const usual = followHabit(HABITS.medium, position) as Move;
  const selected = { keep: selection, places };
  const isOwn = (move: Move): boolean => isSameKeep(move, selected) && !isSameKeep(move, best);
  const choices: ((move: Move) => boolean)[] = [
    (move) => isOwn(move) && isSameMove(move, usual),
    (move) => isOwn(move) && move.action === 'roll',
    (move) => isSameMove(move, usual),
    // Bank takes the richest keep, which comes first.
    (move) => move.action !== best.action,
    () => true,
  ];
  return choices.map((isIt) => others.find(isIt)).find(Boolean);
}

export async function hintFor(position: FullPosition, options: Options): Promise<Hint> {
  const pauseIfDue = slicer();
  const moves = await rankMoves(position, options);
  const compare = ({ keep: selection, places }: KeptDice): Comparison => {
    const other = likelyMove(position, moves[0], selection, places);
    const reason = reasonFor(position, moves[0], other);
    return { selection, places, other: other && ratingOf(moves, other), reason };
  };
  const selections = [
    { keep: [] },
    ...legalMoves(position).filter(({ action, keep }) => action === 'roll' && keep.length),
  ];
  const comparisons = [];
  for (const selection of selections) {
    await pauseIfDue();
    comparisons.push(compare(selection));
  }
  await pauseIfDue();
  return { moves, comparisons };
}
