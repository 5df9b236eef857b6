/** Why the best move is the best, as a fact of the position that a player can check. */

import {
  bankLoses,
  bankWins,
  farkleRisk,
  type FullPosition,
  handLeft,
  legalMoves,
  type Move,
} from '../game/position.js';
import { leastBank } from '../game/rules.js';
import { rankMoves } from '../players/advice.js';
import type { Options } from '../players/options.js';
import { expectedPoints } from '../players/points-value.js';
import type { Hint } from './advice-text.js';
import { reasonToBankLess } from './smaller-bank.js';
import type { Phrase } from './translator.js';

/** The dice that a keep leaves to roll, and the chance that they farkle. */
function riskOf(position: FullPosition, move: Move): { count: number; odds: number } {
  return { count: handLeft(position, move).diceLeft, odds: farkleRisk(position, move) };
}

/** By how much a bank puts the mover ahead of the best of the others. Alone, by nothing. */
function leadAfter({ scores }: FullPosition, points: number): number {
  return scores.length > 1 ? scores[0] + points - Math.max(...scores.slice(1)) : 0;
}

function whyBank(position: FullPosition, best: Move, moves: Move[]): Phrase | undefined {
  const points = position.turnPoints + best.points;
  if (bankWins(position, points)) return ['whyWins'];
  const richest = moves.find((move) => move.action === 'bank') as Move;
  const [lesser, values] = reasonToBankLess(position, richest, best) ?? [];
  if (lesser === 'staysShort')
    return ['whyShort', { points: position.turnPoints + richest.points }];
  if (lesser) return [lesser === 'toGo' ? 'whyFinish' : 'whyLeavesDice', values];
  const rolls = moves.filter((move) => move.action === 'roll');
  const risk = riskOf(position, best);
  const rollingOn = Math.round(Math.max(...rolls.map(expectedPoints(position))));
  if (!risk.odds) return undefined;
  if (rollingOn < points) return ['whyTooRisky', { ...risk, points }];
  const lead = leadAfter(position, points);
  return lead > 0 ? ['whyAhead', { ...risk, lead }] : undefined;
}

function whyRoll(position: FullPosition, best: Move, moves: Move[]): Phrase | undefined {
  const [own, richest] = [riskOf(position, best), riskOf(position, moves[0])];
  if (own.count > richest.count && own.odds < richest.odds) {
    return ['whyMoreDice', { ...richest, more: own.count, fewerOdds: own.odds }];
  }
  const bank = moves.find((move) => move.action === 'bank');
  if (!bank) {
    const least = leastBank(position.rules, position.opened[0]);
    const isShort = position.turnPoints + moves[0].points < least;
    return isShort ? ['whyLeast', { points: least }] : ['mustRoll'];
  }
  const points = position.turnPoints + bank.points;
  if (bankLoses(position, points)) return ['whyBankLoses'];
  const average = Math.round(expectedPoints(position)(best));
  if (average > points) return ['whyAverage', { average, points }];
  const lead = leadAfter(position, points);
  if (lead < 0) return ['whyBehind', { points: -lead }];
  const { rules, scores, turnsLeft = rules.rounds } = position;
  const isChased = rules.rounds ? turnsLeft === 1 : scores[0] + points >= rules.target;
  return isChased && lead > 0 ? ['whyThinLead', { lead }] : undefined;
}

function whyAnswer(position: FullPosition, best: Move): Phrase | undefined {
  const [taking, afresh] = legalMoves(position).map(expectedPoints(position)).map(Math.round);
  const isRicher = best.takeOver ? taking > afresh : afresh > taking;
  return isRicher ? ['whyAnswer', { taking, afresh }] : undefined;
}

export function reasonFor(position: FullPosition, best: Move): Phrase | undefined {
  if (position.offer) return whyAnswer(position, best);
  return (best.action === 'bank' ? whyBank : whyRoll)(position, best, legalMoves(position));
}

export async function hintFor(position: FullPosition, options: Options): Promise<Hint> {
  const moves = await rankMoves(position, options);
  return { moves, reason: reasonFor(position, moves[0]) };
}
