/** What banks are worth while a table is being solved, and how far a turn has to be followed. */

import { UNIT } from '../../../game/checks.js';
import { handsOf } from '../../../game/hand.js';
import { reachChance } from '../../../game/reach.js';
import { hasLastTurn, leastBank } from '../../../game/rules.js';
import { modelOf, onPoints, type TurnModel } from '../../../game/turn-model.js';
import { safestOdds, TAIL_ERROR } from '../../win-stakes.js';
import type { Sides } from '../penalty-sides.js';
import { hasOpened, mayChase, mayTake } from '../turn-chance.js';
import { indexOf, type Turn, turnAfter, type WinTable } from '../win-table.js';
import { CurvePieces } from './curve-pieces.js';
import type { Kernel } from './kernel.js';
import { LANES } from './layout.js';

type Floats = Kernel['floats'];

/** A turn, and a supposition about what follows it. */
export interface Trial {
  turn: Turn;
  /** The opponent's chance of winning if this turn ends in a farkle. */
  afterFarkle: number;
}

/**
 * `reachChance` for every need from 0 up to one that is met on points in under TAIL_ERROR of turns, or
 * that ends the game.
 */
export interface Reach {
  model: TurnModel;
  onPoints: Float64Array;
  /** With instant wins. Beyond the end of the list, only they are left. */
  inAll: Float64Array;
}

/**
 * In a decided game, banks differ only by the table's own errors. A bank this little below a
 * smaller one still counts as no worse, which costs the turn no more than this.
 */
const NEGLIGIBLE_DIP = 1e-9;

/** More units than any turn has. Unlike Infinity, it keeps the loops here in whole numbers. */
const FAR = 2 ** 24;

/** What a horizon may cost under `piggyback`, which is an estimate anyway. */
const ROUGH_TAIL_ERROR = 1e-6;

export function* reachOf(model: TurnModel): Generator<void, Reach> {
  const { rules, cup } = model;
  // A cup may score almost for ever. Without a last turn, nothing past the target counts.
  const most =
    cup && !hasLastTurn(rules) ? Math.max(rules.target, leastBank(rules, false)) / UNIT : Infinity;
  const points: number[] = [];
  const inAll: number[] = [];
  do {
    points.push(reachChance(onPoints(model), points.length));
    inAll.push(reachChance(model, inAll.length));
    yield;
  } while (points[points.length - 1] >= TAIL_ERROR && points.length <= most);
  return { model, onPoints: Float64Array.from(points), inAll: Float64Array.from(inAll) };
}

/** The banks of one turn at a time, as turn-chance.ts has them, but in bulk. */
export class Banks {
  /** No turn's horizon lies beyond this. */
  readonly farthestHorizon: number;
  /** The least that the mover may bank. */
  least = 0;
  /** The turn points that meet an exact target. */
  room = FAR;

  private readonly table: WinTable;
  private readonly sides: Sides | undefined;
  private readonly reach: Reach;
  /** The opponent's `inAll`. */
  private readonly theirReach: Float64Array;
  private readonly safestOdds: number;
  /** The least bank before and after opening. */
  private readonly leastBanks: readonly number[];
  private readonly pieces: CurvePieces | undefined;
  private readonly knownTaking: Float64Array[] = [];

  /** The opponent's turn after a farkle. */
  private next: Turn = { stage: 0, mover: 0, opponent: 0 };
  /** Below `inTable` units, the opponent's turn after a bank is at `first` + `step` × units. */
  private inTable = 0;
  private first = 0;
  private step = 1;
  /** From there on, the opponent has a last turn, or else this chance. */
  private chases = false;
  private beyond = 0;
  /** How far the opponent trails before the bank, and the least that they may bank. */
  private gap = 0;
  private theirLeast = 0;

  /** `sides` are the table's lines, if it has a penalty. */
  constructor(table: WinTable, reach: Reach, theirs: Reach, sides?: Sides) {
    const { rules, takeOvers } = table;
    this.table = table;
    this.sides = sides;
    this.reach = reach;
    this.theirReach = theirs.inAll;
    const toTarget = rules.exactTarget ? (sides?.width ?? table.size) + 1 : 0;
    this.farthestHorizon = Math.max(
      reach.onPoints.length - 1 + (takeOvers?.longest ?? 0),
      toTarget,
    );
    this.pieces = takeOvers && new CurvePieces(takeOvers);
    this.safestOdds = safestOdds(reach.model);
    this.leastBanks = [false, true].map(
      (opened) => Math.max(leastBank(rules, opened) / UNIT, 1) | 0,
    );
  }

  /** Makes this the turn that the other members are about. */
  select(turn: Turn): void {
    const { sides } = this;
    const { rules, size, chances } = this.table;
    const next = (this.next = turnAfter(rules, turn, 0));
    const mine = sides?.list[turn.mover];
    const theirs = sides?.list[turn.opponent];
    const score = mine?.score ?? turn.mover;
    this.least = this.leastBanks[(mine?.opened ?? hasOpened(rules, turn)) ? 1 : 0];
    this.theirLeast = this.leastBanks[(theirs?.opened ?? next.mover > 0) ? 1 : 0];
    this.gap = score - (theirs?.score ?? next.mover);
    if (!rules.rounds) {
      this.first = indexOf(this.table, next);
      // A bank opens, and ends a run of farkles.
      if (sides) this.first += sides.lineOf(score, 0, true) - turn.mover;
      this.inTable = (rules.target / UNIT - score) | 0;
      if (rules.exactTarget) this.room = this.inTable;
      this.least = Math.min(this.least, this.room);
      this.chases = mayChase(rules, next);
      return;
    }
    const banked = { ...next, opponent: score, opponentBlock: 0 };
    this.first = indexOf(this.table, banked);
    this.step = -1;
    this.inTable = next.stage ? (size >> 1) - this.gap + 1 : 0;
    this.beyond = next.stage ? chances[indexOf(this.table, { ...banked, opponent: FAR })] : 0;
    // After the last turn of all, a bank that does not take the lead is as good as a farkle.
    if (!next.stage) this.least = Math.max(this.least, 1 - this.gap);
  }

  /** The opponent's chance of winning, with a fresh roll, once the mover has banked these units. */
  private afterBank(units: number): number {
    const isInTable = units < this.inTable;
    return isInTable ? this.table.chances[this.first + this.step * units] : this.pastTable(units);
  }

  private pastTable(units: number): number {
    const inAll = this.theirReach;
    return this.chases ? inAll[Math.min(this.needAfter(units), inAll.length - 1)] : this.beyond;
  }

  /** What the opponent has to bank in a last turn. */
  private needAfter(units: number): number {
    return Math.max(this.gap + units + 1, this.theirLeast);
  }

  /**
   * Writes what banking each amount from `least` to `most` gains, at `at` + units × `stride`. Gives
   * the amount from which a larger bank is never worse. Only a last turn can make one worse, or an
   * exact target, whose plans do not ask.
   */
  write(floats: Floats, at: number, stride: number, afterFarkle: number, most: number): number {
    const { chances } = this.table;
    const { inTable, first, step, least } = this;
    const tableEnd = Math.min(inTable, most + 1);
    let units = least;
    for (; units < tableEnd; units++) {
      floats[at + units * stride] = afterFarkle - chances[first + step * units];
    }
    if (!this.chases) {
      const gain = afterFarkle - this.beyond;
      for (; units <= most; units++) floats[at + units * stride] = gain;
      return 0;
    }
    for (; units <= most; units++)
      floats[at + units * stride] = afterFarkle - this.pastTable(units);
    let worstAbove = Infinity;
    for (units = most; units >= least; units--) {
      const gain = floats[at + units * stride];
      if (gain > worstAbove + NEGLIGIBLE_DIP) return units + 1;
      if (gain < worstAbove) worstAbove = gain;
    }
    return 0;
  }

  /** `write` for `piggyback`. The bank that leaves hand h goes h cells after `at`. */
  writeOffers(floats: Floats, at: number, stride: number, afterFarkle: number, most: number): void {
    const { rules } = this.table;
    const { pieces, inTable, first, step } = this;
    const { length: hands } = handsOf(rules);
    for (let units = this.least; units <= most; units++) {
      const gain = afterFarkle - this.afterBank(units);
      const cells = at + units * stride;
      if (!pieces || !(units < inTable || this.chases) || !mayTake(rules, this.next, units)) {
        for (let hand = 1; hand <= hands; hand++) floats[cells + hand * LANES] = gain;
      } else if (units < inTable) {
        const curves = (first + step * units) * hands - 1;
        for (let hand = 1; hand <= hands; hand++) {
          floats[cells + hand * LANES] = gain - pieces.gain(curves + hand, units);
        }
      } else {
        const taking = this.takingChances(this.needAfter(units) - units);
        for (let hand = 1; hand <= hands; hand++) {
          const ifTaken = afterFarkle - taking[hand];
          floats[cells + hand * LANES] = ifTaken < gain ? ifTaken : gain;
        }
      }
    }
  }

  /** By hand, the chance of a chaser who takes over and needs this much more. */
  private takingChances(need: number): Float64Array {
    const { rules } = this.table;
    return (this.knownTaking[Math.max(need, 0)] ??= Float64Array.from(
      { length: handsOf(rules).length + 1 },
      (_, hand) => (hand ? reachChance(modelOf(rules), need, hand) : 1),
    ));
  }

  /** The most units that the mover can have been offered. */
  mostOffered(): number {
    const { rules, takeOvers } = this.table;
    return takeOvers ? (rules.rounds ? takeOvers.longest : this.next.mover) : 0;
  }

  /**
   * The turn points from which the mover is taken to bank as soon as the rules allow.
   *
   * From the target on, or under `rounds`, a larger bank is never worse. So the horizon is exact
   * once a bank loses no more often than the safest roll does: by farkling, or otherwise by what no
   * lead protects from, the opponent's instant wins. Failing that, play beyond it can gain at most
   * the chance of getting there times the chance of still losing: under TAIL_ERROR.
   */
  horizon(afterFarkle: number): number {
    const { rules } = this.table;
    if (rules.piggyback) return this.levelFrom();
    if (rules.exactTarget) return this.room;
    const { onPoints, inAll } = this.reach;
    // The mover's own instant wins can take a little off even that.
    const anyway = this.afterBank(FAR) * (1 - 2 * inAll[inAll.length - 1]);
    const safestLoss = anyway + this.safestOdds * (afterFarkle - anyway);
    const rising = Math.max(rules.rounds ? 0 : this.inTable, this.least);
    for (let units = rising; units < this.farthestHorizon; units++) {
      const loses = this.afterBank(units);
      if (loses <= safestLoss || loses * onPoints[units] < TAIL_ERROR) return units;
    }
    return this.farthestHorizon;
  }

  /**
   * Under `piggyback`, the turn points from which more of them change no bank's worth. A chaser who
   * takes over has the same way to go whatever the bank, so that is where they always would.
   */
  private levelFrom(): number {
    const { rules } = this.table;
    const offered = this.mostOffered();
    if (rules.rounds) return offered;
    if (rules.exactTarget) return this.room + 1;
    const { onPoints } = this.reach;
    const rising = Math.max(this.inTable, this.least);
    const floor =
      this.chases && mayTake(rules, this.next, rising)
        ? Math.min(...this.takingChances(this.needAfter(rising) - rising))
        : this.afterBank(FAR);
    for (let units = rising; units < this.farthestHorizon; units++) {
      const atStake = this.afterBank(units) - floor;
      if (atStake * onPoints[Math.max(units - offered, 0)] < ROUGH_TAIL_ERROR) return units;
    }
    return this.farthestHorizon;
  }
}
