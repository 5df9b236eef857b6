/**
 * Works a card out from Expert's values. One number has to serve for many scores, so each is chosen
 * for the most chance of winning, summed over turns that really come up in games.
 */

import { UNIT } from '../game/checks.js';
import { FACES, type Hand, handAfter, handNumber, repeat } from '../game/hand.js';
import type { FullPosition } from '../game/position.js';
import { leastBank, type Rules } from '../game/rules.js';
import { type Keep, sharedKeeps, winsAtOnce } from '../game/scoring.js';
import { bankLoses, bankWins, roomLeft } from '../game/turn-end.js';
import { turnStats } from '../solver/solo/turn-stats.js';
import type { ByDiceLeft, CardAdvice, CardKeep, Situation } from './card.js';
import { columnFor, reaches, situationOf } from './card.js';
import type { Evaluator } from './evaluator.js';

/** The positions of one turn in which a roll awaited a move. There is at least one. */
export type PlayedTurn = FullPosition[];

/** A turn with its chances of winning, by turn points and the number of a hand. */
interface ValuedTurn {
  rolls: PlayedTurn;
  /** How many turns of the sample it stands for. */
  weight: number;
  /** Whether the table decides at these points, and not a win, a loss or an exact target. */
  isOpen(points: number): boolean;
  bank(points: number, hand: number): number;
  roll(points: number, hand: number): number;
}

const TURNS_A_SITUATION = 100;
const MOST_KEEPS = 10;
/** A keep that adds less than this to the chance of winning, per turn, is not worth remembering. */
const LEAST_GAIN = 1e-6;
/** Without a target, the turn points beyond which a card says "never". */
const HIGHEST_IN_ROUNDS = 10_000;

function highestOf({ rounds, target, opening, minBank }: Rules): number {
  return Math.max(rounds ? HIGHEST_IN_ROUNDS : target, opening, minBank);
}

/** About three turns' points, but less in a short game, as a round number. */
function tellingLead(rules: Rules): number {
  const { points } = turnStats(rules);
  const lead = rules.rounds ? 2 * points : Math.min(3 * points, rules.target / 5);
  return Math.max(UNIT, Number(lead.toPrecision(1)));
}

function valued(evaluator: Evaluator, rolls: PlayedTurn, weight: number): ValuedTurn {
  const start = { ...rolls[0], turnPoints: 0, dice: [], openSet: [] };
  const highest = highestOf(start.rules);
  const { stakes, turn } = evaluator.outlook(start, highest / UNIT);
  const known: number[][] = [];
  const open: boolean[] = [];
  const isOpen = (points: number): boolean =>
    points <= highest &&
    points < roomLeft(start) &&
    !bankWins(start, points) &&
    !bankLoses(start, points);
  return {
    rolls,
    weight,
    isOpen: (points) => (open[points / UNIT] ??= isOpen(points)),
    bank: (points, hand) => stakes.bank(points / UNIT, hand),
    roll: (points, hand) =>
      ((known[hand] ??= [])[points / UNIT] ??= turn.roll(points / UNIT, hand).value),
  };
}

/** For each number of dice, the first points from `least` on at which acting gains, over all the turns. */
function* limitsOf(
  rules: Rules,
  turns: ValuedTurn[],
  least: number,
  gainOf: (turn: ValuedTurn, points: number, dice: number) => number,
): Generator<void, ByDiceLeft> {
  const limits: ByDiceLeft = Array<null>(rules.dice).fill(null);
  for (let points = Math.max(least, UNIT); points <= highestOf(rules); points += UNIT) {
    const open = turns.filter((turn) => turn.isOpen(points));
    for (let dice = 1; dice <= rules.dice; dice++) {
      if (limits[dice - 1] !== null) continue;
      const gain = open.reduce((sum, turn) => sum + turn.weight * gainOf(turn, points, dice), 0);
      // A third digit is harder to remember, and gains next to nothing unless a rule sets it.
      if (gain > 0)
        limits[dice - 1] =
          points === least ? least : Math.max(least, Number(points.toPrecision(2)));
    }
    yield;
  }
  return limits;
}

/** One column for dice beside an open set, which is taken to be the usual one: three of any face. */
function* openSetLimits(rules: Rules, turns: ValuedTurn[]): Generator<void, ByDiceLeft> {
  const hands = FACES.map((diceLeft) =>
    (diceLeft + 3 <= rules.dice ? FACES : []).map((face) =>
      handNumber(rules, { diceLeft, openSet: repeat(face, 3) }),
    ),
  );
  const limits = yield* limitsOf(rules, turns, rules.minBank, (turn, points, dice) =>
    hands[dice - 1].reduce(
      (sum, hand) => sum + turn.bank(points, hand) - turn.roll(points, hand),
      0,
    ),
  );
  return limits.slice(0, Math.max(0, rules.dice - 3));
}

/** The rolls of some dice that leave a choice, by their richest keep, which comes first. */
function choicesOf(rules: Rules, count: number): { keeps: readonly Keep[]; chance: number }[] {
  const found = new Map<string, { keeps: readonly Keep[]; chance: number }>();
  const visit = (roll: number[], ways: number): void => {
    if (roll.length < count) {
      for (const face of FACES.slice((roll.at(-1) ?? 1) - 1)) {
        const alike = roll.filter((die) => die === face).length + 1;
        visit([...roll, face], (ways * (roll.length + 1)) / alike);
      }
      return;
    }
    const keeps = sharedKeeps(roll, rules);
    if (keeps.length < 2 || winsAtOnce(roll, rules)) return;
    const key = keeps[0].dice.join();
    found.set(key, { keeps, chance: (found.get(key)?.chance ?? 0) + ways / 6 ** count });
  };
  visit([], 1);
  return [...found.values()];
}

/** The keeps that gain most over the richest, for a player who then banks by the card. */
function* surprisingKeeps(
  rules: Rules,
  turns: ValuedTurn[],
  { lead, bankAt }: Pick<CardAdvice, 'lead' | 'bankAt'>,
): Generator<void, CardKeep[]> {
  const rows = new Map<string, CardKeep & { gain: number }>();
  const allTurns = turns.reduce((sum, { weight }) => sum + weight, 0);
  for (let count = rules.dice; count > 1; count--) {
    const visits = turns.flatMap((turn) =>
      turn.rolls
        .filter(({ dice, openSet }) => dice.length === count && !openSet?.length)
        .map((at) => ({ turn, before: at.turnPoints, situation: situationOf(at, lead) })),
    );
    for (const { keeps, chance } of choicesOf(rules, count)) {
      const [richest] = keeps;
      const handOf = ({ dice }: Keep): Hand => handAfter(rules, { diceLeft: count }, dice);
      const open = visits.filter(({ turn, before }) => turn.isOpen(before + richest.points));
      const worths = keeps.map((keep) => {
        const left = handOf(keep);
        const [hand, handOnBank] = [left, handOf(richest)].map((one) => handNumber(rules, one));
        const mayBank = !rules.forcedHotDice || richest.dice.length < count;
        return open.reduce((sum, { turn, before, situation }) => {
          const all = before + richest.points;
          const banks =
            mayBank && reaches(all, columnFor({ bankAt }, situation, left), left.diceLeft);
          const worth = banks ? turn.bank(all, handOnBank) : turn.roll(before + keep.points, hand);
          return sum + turn.weight * worth;
        }, 0);
      });
      yield;
      const best = worths.indexOf(Math.max(...worths));
      const gain = (chance * (worths[best] - worths[0])) / allTurns;
      if (gain < LEAST_GAIN) continue;
      const [scoring, keep] = [[...richest.dice], [...keeps[best].dice]];
      const key = `${scoring.join()} ${keep.join()}`;
      const row = rows.get(key) ?? { rolled: [], scoring, keep, gain: 0 };
      rows.set(key, { ...row, rolled: [...row.rolled, count], gain: row.gain + gain });
    }
  }
  return [...rows.values()]
    .sort((a, b) => b.gain - a.gain)
    .slice(0, MOST_KEEPS)
    .map(({ rolled, scoring, keep }) => ({ rolled, scoring, keep }))
    .sort((a, b) => Number(a.scoring.join('')) - Number(b.scoring.join('')));
}

/** The card that suits these turns best. It yields often, so that the work can be paused. */
export function* fitCard(
  evaluator: Evaluator,
  rules: Rules,
  played: PlayedTurn[],
): Generator<void, CardAdvice> {
  const lead = tellingLead(rules);
  const all: ValuedTurn[] = [];

  function* column(situation: Situation): Generator<void, ByDiceLeft> {
    const isOpened = situation !== 'opening';
    const own = played.filter(([first]) => situationOf(first, lead) === situation);
    // A very short game may never come to some situation, and any legal numbers then do.
    const source = own.length ? own : played;
    const stride = Math.ceil(source.length / TURNS_A_SITUATION);
    const turns: ValuedTurn[] = [];
    for (let index = 0; index < source.length; index += stride) {
      turns.push(valued(evaluator, source[index], stride));
      yield;
    }
    if (own.length) all.push(...turns);
    const limits = yield* limitsOf(
      rules,
      turns,
      leastBank(rules, isOpened),
      (turn, points, dice) => turn.bank(points, dice) - turn.roll(points, dice),
    );
    if (rules.forcedHotDice) limits[rules.dice - 1] = null;
    return limits;
  }

  const bankAt = {
    level: yield* column('level'),
    ahead: yield* column('ahead'),
    behind: yield* column('behind'),
    ...(rules.opening > rules.minBank && { opening: yield* column('opening') }),
    ...(rules.extendSets && { openSet: yield* openSetLimits(rules, all) }),
  };
  const keeps = yield* surprisingKeeps(rules, all, { lead, bankAt });
  if (!rules.piggyback) return { lead, bankAt, keeps };
  const takeOverAt = yield* limitsOf(
    rules,
    all.filter(({ rolls: [{ opened }] }) => opened[0] || !rules.opening),
    rules.minBank,
    (turn, points, dice) => turn.roll(points, dice) - turn.roll(0, rules.dice),
  );
  return { lead, bankAt, keeps, takeOverAt };
}
