/** The evaluator for two or more players: what a bank and a farkle are worth, as chances of winning. */

import { LRU } from 'tiny-lru';
import { UNIT } from '../game/checks.js';
import { cupKey } from '../game/cup.js';
import { FarkleError } from '../game/errors.js';
import { type FullPosition, modelAt } from '../game/position.js';
import { leastBank, rulesKey } from '../game/rules.js';
import { solveStates, type Stakes, type TurnStates } from '../game/solve-turn.js';
import { afterTurn, laterSeats, mayTakeOver, roomLeft } from '../game/turn-end.js';
import type { TurnModel } from '../game/turn-model.js';
import { LEAST_CHANCE, oddsAgainst } from '../solver/duel/log-odds.js';
import type { Side } from '../solver/duel/penalty-sides.js';
import { blockOf } from '../solver/duel/round-blocks.js';
import { sidesChance, turnChance } from '../solver/duel/turn-chance.js';
import { hasSides, type WinTable } from '../solver/duel/win-table.js';
import { holdWithOffer } from '../solver/last-round/hold-chance.js';
import { winStakes } from '../solver/win-stakes.js';
import { estimateError, type Swing } from './estimate-error.js';
import type { Evaluator, Outlook } from './evaluator.js';
import { holdOf, isLastTurn, lastTurnsOf, oddPoints } from './last-turns.js';
import { prepareLastTurns, sidesIn } from './last-turns.js';

/** A table for each pair of cups that can meet. With fair dice there is one. */
type Tables = readonly WinTable[];

/** Where a duel's turns are found. */
type Plane = readonly [table: WinTable, stage: number];

/** The chance on ending the turn on a side. The next player may take over `offered` units. */
type EndWith = (side: Side, offered?: number, hand?: number) => number;

/** The swing in a decided game. It keeps an estimate's error above 0, which would mean exact. */
const LEAST_SWING = 1e-4;
const CHASES_KEPT = 150;
/** In bytes. Under the usual rules, a chase of 10,000 points takes 44 kB. */
const LARGEST_CHASE = 64_000;

/**
 * The chance of the player on the `first` side in a duel. A table without a penalty has no scores
 * below 0. There, each point further down is taken to multiply the odds as it does over its first quarter.
 */
function lookUp(
  [table, stage]: Plane,
  first: Side,
  second: Side,
  units?: number,
  hand?: number,
): number {
  const { rules } = table;
  if (hasSides(rules)) return sidesChance(table, stage, first, second);
  const [mover, opponent] = [first.score, second.score];
  if (rules.rounds) {
    const moverBlock = blockOf(rules, first.farkles, first.opened);
    const opponentBlock = blockOf(rules, second.farkles, second.opened);
    return turnChance(table, { stage, mover, opponent, moverBlock, opponentBlock }, units, hand);
  }
  if (mover >= 0 && opponent >= (units ?? 0)) {
    return turnChance(table, { stage, mover, opponent }, units, hand);
  }
  const oddsAt = (a: number, b: number): number =>
    oddsAgainst(turnChance(table, { stage, mover: Math.max(a, 0), opponent: Math.max(b, 0) }));
  const quarter = table.size >> 2;
  const perUnit = (oddsAt(0, quarter) / oddsAt(0, 0)) ** (1 / quarter);
  const below = Math.min(opponent, 0) - Math.min(mover, 0);
  return 1 / (1 + oddsAt(mover, opponent) * perUnit ** below);
}

/**
 * The stage of the duel in which the player at one index plays before the one at a higher index.
 * Indices count from the mover, whose next turn is at the number of seats.
 */
function stageOf(position: FullPosition, first: number, second: number): number {
  const { rules, turnsLeft = rules.rounds ?? 0 } = position;
  const waiting = Number(first > laterSeats(position)) + Number(second > laterSeats(position));
  return rules.rounds ? 2 * turnsLeft - waiting : rules.equalTurns ? waiting % 2 : 0;
}

/** The same, in the table of those two players' cups. */
function planeOf(tables: Tables, position: FullPosition, first: number, second: number): Plane {
  const { rules, cups, scores } = position;
  const stage = stageOf(position, first, second);
  if (!cups && !tables[0].rules.cups) return [tables[0], stage];
  const [mine, theirs] = [first, second].map((player) => cupKey(cups?.[player % scores.length]));
  for (const table of tables) {
    const keys = (table.rules.cups ?? [null]).map(cupKey);
    const at = rules.equalTurns ? stage : keys.indexOf(mine);
    if (keys[at % keys.length] === mine && keys[(at + 1) % keys.length] === theirs)
      return [table, at];
  }
  throw new FarkleError('invalid-cup', 'this strategy was loaded for other cups');
}

/**
 * The chance of winning, from those of beating each opponent alone. The odds against the player in
 * each duel are added up, so an opponent counts as much as they threaten.
 */
function fromDuels(duels: number[]): number {
  if (duels.length === 1) return duels[0];
  return 1 / duels.reduce((sum, chance) => sum + oddsAgainst(chance), 1);
}

function duelsChance(tables: Tables, position: FullPosition, seat: number): number {
  const sides = sidesIn(position);
  const chanceOfFirst = (first: number, second: number): number =>
    lookUp(planeOf(tables, position, first, second), sides[first], sides[second]);
  const others = [...sides.keys()].filter((other) => other !== seat);
  return fromDuels(
    others.map((other) =>
      seat < other ? chanceOfFirst(seat, other) : 1 - chanceOfFirst(other, seat),
    ),
  );
}

/** What the ends of the turn are worth to a mover whose total has `odd` points. */
function endsOf(tables: Tables, position: FullPosition, odd: number): EndWith {
  const { rules, scores } = position;
  // Under a target, the way to it counts for more than a tie with the mover.
  const sides = rules.rounds ? sidesIn(position, odd, laterSeats(position)) : sidesIn(position);
  const opponents = sides.slice(1);
  const last = lastTurnsOf(position, odd);
  const hold = holdOf(position, last);
  const holdOffering = holdWithOffer(rules, last.chasers, hold, last.lead);
  const isLast = isLastTurn(position);
  const planes = opponents.map((_side, index) =>
    planeOf(tables, position, index + 1, scores.length),
  );
  return (side, offered = 0, hand = 0) => {
    const total = side.score;
    if (total >= last.lead) return offered ? holdOffering(total, offered, hand) : hold(total);
    if (isLast) return 0;
    const first = 1 - lookUp(planes[0], opponents[0], side, offered, hand);
    if (opponents.length === 1) return first;
    const duel = (mover: Side, index: number): number =>
      index ? 1 - lookUp(planes[index], mover, side) : first;
    return fromDuels(opponents.map(duel));
  };
}

/** The swing of the totals from a farkle's up to that of banking `upTo` units. */
function swingOf(endWith: EndWith, score: number, upTo: number, { room }: Stakes): Swing {
  const worth = (units: number): number =>
    endWith({ score: score + Math.min(units, room ?? units), farkles: 0, opened: true });
  return (points) => {
    const span = Math.ceil(points / UNIT);
    // A wide span changes little from one total to the next.
    const step = Math.ceil(span / 10);
    let most = LEAST_SWING;
    for (let units = -span; units <= upTo; units += step) {
      most = Math.max(most, Math.abs(worth(units + span) - worth(units)));
    }
    return most;
  };
}

const knownChases = /* @__PURE__ */ new LRU<TurnStates>(CHASES_KEPT);

/** The game's very last turn is the longest to solve, and depends only on the units that it needs. */
function finalChase(model: TurnModel, stakes: Stakes, need: number): TurnStates {
  const key = `${need} ${stakes.least} ${rulesKey(model.rules)} ${cupKey(model.cup)}`;
  const turn = knownChases.get(key) ?? solveStates(model, stakes);
  if (turn.states.byteLength <= LARGEST_CHASE) knownChases.set(key, turn);
  return turn;
}

function outlook(tables: Tables, position: FullPosition, upTo: number): Outlook {
  const { rules, scores, opened, turnPoints } = position;
  const [{ score }] = sidesIn(position);
  const odd = oddPoints(scores[0]);
  const endWith = endsOf(tables, position, odd);
  const isOffered = (units: number): boolean =>
    !!rules.piggyback && mayTakeOver(rules, scores[1], opened[1], units * UNIT);
  const { total, farkles } = afterTurn(position, 0);
  // A penalty that stops at the floor takes the odd points with it.
  const farkleWith = oddPoints(total) === odd ? endWith : endsOf(tables, position, 0);
  const outcomes = {
    bank: (units: number, hand: number): number =>
      endWith(
        { score: score + units, farkles: 0, opened: true },
        isOffered(units) ? units : 0,
        hand,
      ),
    farkle: farkleWith({ score: Math.floor(total / UNIT), farkles, opened: opened[0] }),
    least: leastBank(rules, opened[0]) / UNIT,
    room: (turnPoints + roomLeft(position)) / UNIT,
  };
  const { lead, chasers } = lastTurnsOf(position, odd);
  const toLead = rules.rounds ? 0 : lead - score;
  const rising = Math.max(upTo, toLead);
  const model = modelAt(position);
  const stakes = winStakes(model, outcomes, rising);
  return {
    stakes,
    turn:
      isLastTurn(position) && !chasers.length && upTo < toLead
        ? finalChase(model, stakes, toLead)
        : solveStates(model, stakes, turnPoints / UNIT),
    // Whether a move can take the lead decides how the last round is worked out.
    range: upTo < toLead ? [0, toLead - 1] : [toLead, rising],
    error: (units) => estimateError(tables[0], position, swingOf(endWith, score, units, stakes)),
    rating: (value) => ({ winChance: Math.min(Math.max(value, LEAST_CHANCE), 1 - LEAST_CHANCE) }),
  };
}

const evaluators = new WeakMap<WinTable, Evaluator>();

/** The evaluator of a table for each pair of cups. A single table always has the same one. */
export function tableEvaluator(...tables: Tables): Evaluator {
  const known = tables.length === 1 ? evaluators : new Map<WinTable, Evaluator>();
  const evaluator = known.get(tables[0]) ?? {
    prepare: prepareLastTurns,
    outlook: (position, upTo) => outlook(tables, position, upTo),
    duelsChance: (position, seat) => duelsChance(tables, position, seat),
  };
  known.set(tables[0], evaluator);
  return evaluator;
}
