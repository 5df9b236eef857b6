/** The guide's figures. They come from the engine, or from the output of `npm run ladder`. */

import {
  farkleOdds,
  PRESET_NAMES,
  type PresetName,
  type RatedMove,
  resolveRules,
  type Rules,
  score,
  type Strategy,
  turnStats,
} from 'farkle-board/engine';
import { PRESET_TITLES } from '../preset-titles.js';
import { number, pause, percent, showFigures, showTable } from './page.js';

interface Ladder {
  seeds: number;
  matches: { first: string; second: string; share: number }[];
  dice: { rolls: number; faces: number[]; oddMean: number; evenMean: number };
}

const COMBINATIONS = {
  'A single 1': [1],
  'A single 5': [5],
  'Three 1s': [1, 1, 1],
  'Three 2s': [2, 2, 2],
  'Three 3s, and so on': [3, 3, 3],
  'Four of a kind': [4, 4, 4, 4],
  'Five of a kind': [4, 4, 4, 4, 4],
  'Six of a kind': [4, 4, 4, 4, 4, 4],
  'Three pairs': [2, 2, 3, 3, 4, 4],
  'A straight, 1 to 6': [1, 2, 3, 4, 5, 6],
};

const CHARACTERS: Record<PresetName, (rules: Rules) => string> = {
  standard: () => 'As above',
  doubling: () => 'Each die added to three of a kind doubles its points',
  boxed: ({ opening }) => `As sold in shops: your first bank must be ${number(opening)} or more`,
  additive: ({ minBank }) =>
    `Every bank must be ${number(minBank)} or more, and there is no last turn`,
  zilch: ({ farklePenalty }) =>
    `Six dice always score, but three farkles in a row cost ${number(farklePenalty)}`,
  tavern: ({ target }) => `Five in a row scores, and you play to ${number(target)}`,
  greed: ({ dice, target }) => `Only ${dice} dice, and you play to ${number(target)}`,
  simple: () => 'Only 1s, 5s and three of a kind score',
  tenRounds: ({ rounds = 0 }) =>
    `Like Additive, but the most points after ${number(rounds)} turns wins`,
};

const OPENINGS = [
  [1, 2, 3, 3, 4, 5],
  [1, 1, 2, 3, 4, 6],
  [1, 2, 2, 2, 3, 4],
  [2, 3, 4, 5, 5, 6],
  [1, 2, 4, 4, 4, 6],
];

/** A position in which the best bank is not the largest. */
const ENDGAME = { scores: [9500, 9350], turnPoints: 350, dice: [1, 1, 3, 4, 6] };

export function moveText({ keep, action }: RatedMove): string {
  return `Keep ${keep.join(' ')} and ${action}`;
}

export function showOdds(): void {
  const { dice, target } = resolveRules();
  const { points, farkleRate, bankAt } = turnStats();
  showFigures({
    dice: number(dice),
    target: number(target),
    points: number(points),
    farkleRate: percent(farkleRate, 0),
    hotOdds: percent(farkleOdds(dice)),
  });
  const scoring = Object.entries(COMBINATIONS).map(([name, roll]) => [name, number(score(roll))]);
  showTable('scoring', ['In one roll', 'Points'], scoring);
  const odds = bankAt.map((total, index) => [
    number(index + 1),
    percent(farkleOdds(index + 1)),
    total === null ? 'never' : number(total),
  ]);
  showTable('odds', ['Dice to roll', 'Chance of a farkle', 'Bank at'], odds);
}

export async function showVariants(): Promise<void> {
  const rows: string[][] = [];
  for (const preset of PRESET_NAMES) {
    await pause();
    rows.push([
      PRESET_TITLES[preset],
      CHARACTERS[preset](resolveRules(preset)),
      number(turnStats(preset).points),
    ]);
  }
  showTable('variants', ['Rules', 'What is different', 'Average turn'], rows);
}

export function showStrategy(strategy: Strategy): void {
  const openings = OPENINGS.map((dice) => {
    const [best] = strategy.rankMoves({ scores: [0, 0], dice });
    return [dice.join(' '), moveText(best), percent(best.winChance)];
  });
  showTable('openings', ['Roll', 'Best move', 'Chance to win'], openings);

  const { scores, turnPoints, dice } = ENDGAME;
  const moves = strategy.rankMoves(ENDGAME);
  const [richest] = moves
    .filter((move) => move.action === 'bank')
    .sort((a, b) => b.points - a.points);
  const outcome = (move: RatedMove): string =>
    `${number(scores[0] + turnPoints + move.points)} and win ${percent(move.winChance)} of games`;
  showFigures({
    firstPlayer: percent(strategy.winChance([0, 0])),
    endgame:
      `Say you lead ${number(scores[0])} to ${number(scores[1])}, have ${number(turnPoints)} in ` +
      `the turn and roll ${dice.join(' ')}. If you bank it all, you have ${outcome(richest)}. ` +
      `If you ${moveText(moves[0]).toLowerCase()}, you have ${outcome(moves[0])}.`,
  });
}

function sideName(side: string): string {
  return side === 'points'
    ? 'someone who plays only for points'
    : side[0].toUpperCase() + side.slice(1);
}

export async function showLadder(): Promise<void> {
  const response = await fetch(new URL('ladder.json', import.meta.url));
  const { seeds, matches, dice } = (await response.json()) as Ladder;
  // The margins are under one point, so whole percentages claim no more than was measured.
  const rows = matches.map(({ first, second, share }) => [
    `${sideName(first)} beats ${sideName(second)}`,
    percent(share, 0),
  ]);
  showTable('ladder', ['Match', 'How often'], rows);
  const all = dice.faces.reduce((sum, count) => sum + count);
  const faces = dice.faces.map((count, index) => [
    number(index + 1),
    number(count),
    percent(count / all, 2),
  ]);
  showTable('faces', ['Face', 'Times', 'Share'], faces);
  const top = matches.find(({ first, second }) => first === 'expert' && second === 'hard');
  showFigures({
    // Each seed is played from both seats.
    games: number(2 * seeds),
    upsets: percent(1 - (top?.share ?? 0), 0),
    rolls: number(dice.rolls),
    oddMean: number(dice.oddMean, 3),
    evenMean: number(dice.evenMean, 3),
  });
}
