/**
 * Solves up to 16 turns side by side, one in each lane. The recurrence is that of solveTurn, with
 * every value measured from the farkle's:
 *
 *   gain(t, h) = value(t, h) − farkle
 *
 * A farkle then adds nothing to a sum, and float32 is enough. Its rounding errors are relative to
 * the gain, which is small just where a turn nearly always farkles and errors would be amplified.
 */

import { BANK } from '../../../game/poorer-keeps.js';
import type { Rules } from '../../../game/rules.js';
import type { TurnModel } from '../../../game/turn-model.js';
import type { Banks, Trial } from './banks.js';
import type { Kernel, MakeKernel } from './kernel.js';
import { CEILING_AT, LANES, PLANS_AT } from './layout.js';
import { type Plans, type Row, UPSET } from './plans.js';

/** Few enough that the JavaScript kernel, with the full plan, pauses every millisecond or so. */
const ROWS_BETWEEN_PAUSES = 16;

/** A row that is repeated has come to a standstill once no value moves by this much. */
const STANDSTILL = 1e-6;

/** Takes a solved turn's gains from taking over with one hand, at t = 1 to `last`. */
export type TakeGains = (trial: Trial, hand: number, gains: Float64Array, last: number) => void;

export class TurnBatch {
  private readonly rules: Rules;
  private readonly fullHand: number;
  private readonly row: Row;
  private readonly plans: Plans;
  private readonly banks: Banks;
  private readonly kernel: Kernel;
  private readonly floats: Kernel['floats'];
  private readonly rowsAt: number;
  /** The most units that one keep adds. */
  private readonly richest: number;
  private readonly gains: Float64Array;

  /** The batch's horizon: the farthest of its turns'. */
  private horizon = 0;
  /** The turn points from which a larger bank is never worse, in any lane. */
  private risingFrom = 0;
  /** Whether some hand has been worth more than all the dice, in any lane. */
  private hasUpset = false;
  /** At index n, the lowest row solved so far in which some lane rolls n dice. */
  private readonly lowestRoll: Int32Array;

  constructor(model: TurnModel, row: Row, plans: Plans, banks: Banks, makeKernel: MakeKernel) {
    this.rules = model.rules;
    this.fullHand = model.full;
    this.row = row;
    this.plans = plans;
    this.banks = banks;
    this.richest = Math.max(...plans.richestLeaving);
    this.gains = new Float64Array(banks.farthestHorizon + 1);
    this.lowestRoll = new Int32Array(model.rules.dice);
    // Rows begin on a cell's boundary, so that no vector straddles two lines of the cache.
    this.rowsAt = PLANS_AT + Math.ceil(plans.words.length / LANES) * LANES;
    const rows = banks.farthestHorizon + this.richest;
    this.kernel = makeKernel(this.cellAt(rows, 0), plans.words);
    this.floats = this.kernel.floats;
    for (let units = 0; units < rows; units++) {
      const at = this.cellAt(units, row.noBank);
      this.floats.fill(-Infinity, at, at + LANES);
    }
  }

  private cellAt(units: number, cell: number): number {
    return this.rowsAt + units * this.row.length + cell * LANES;
  }

  /** The mover's chance of winning in each of any number of turns. */
  *play(trials: readonly Trial[], takeGains?: TakeGains): Generator<void, number[]> {
    const chances: number[] = [];
    for (let first = 0; first < trials.length; first += LANES) {
      const batch = trials.slice(first, first + LANES);
      for (let top = this.start(batch); top >= 0; top -= ROWS_BETWEEN_PAUSES) {
        this.solveRows(top, Math.max(top - ROWS_BETWEEN_PAUSES + 1, 0));
        yield;
      }
      const firstRollAt = this.cellAt(0, this.fullHand);
      for (let lane = 0; lane < batch.length; lane++) {
        const gain = this.floats[firstRollAt + lane];
        chances.push(1 - batch[lane].afterFarkle + gain);
        if (takeGains) this.readTakeOvers(batch[lane], lane, gain, takeGains);
      }
    }
    return chances;
  }

  /** Gives each turn a lane, and returns the highest row that is still to be solved. */
  private start(batch: readonly Trial[]): number {
    const { rules, banks } = this;
    this.horizon = 0;
    for (const { turn, afterFarkle } of batch) {
      banks.select(turn);
      this.horizon = Math.max(this.horizon, banks.horizon(afterFarkle));
    }
    const top = rules.piggyback ? this.horizon : this.horizon - 1 + this.richest;
    this.risingFrom = 0;
    this.hasUpset = false;
    this.lowestRoll.fill(top + this.richest + 1);
    for (let lane = 0; lane < LANES; lane++) {
      // Spare lanes repeat a turn, so that they do not affect the choice of plans.
      const { turn, afterFarkle } = batch[lane < batch.length ? lane : 0];
      banks.select(turn);
      this.floats[CEILING_AT + lane] = afterFarkle;
      this.writeBanks(afterFarkle, lane, top);
      if (rules.exactTarget || rules.instantWin !== 'none') this.writeWins(afterFarkle, lane, top);
    }
    if (!rules.piggyback) return top;
    this.solveLevelRows();
    return top - 1;
  }

  /** Fills one lane of the bank cells, and notes where its banks stop dipping. */
  private writeBanks(afterFarkle: number, lane: number, top: number): void {
    const { banks, floats, row } = this;
    const most = Math.min(banks.room, top);
    const at = this.cellAt(0, this.rules.piggyback ? row.banks : BANK) + lane;
    if (this.rules.piggyback) {
      banks.writeOffers(floats, at, row.length, afterFarkle, most);
      for (let hand = 1; hand <= row.hands; hand++) this.writeNoBanks(at + hand * LANES, top);
    } else {
      const risingFrom = banks.write(floats, at, row.length, afterFarkle, most);
      this.risingFrom = Math.max(this.risingFrom, risingFrom);
      this.writeNoBanks(at, top);
    }
  }

  /**
   * Fills in the rows in which the mover may not bank. A keep past an exact target is as good as a
   * farkle (see solve-turn.ts), and so is one beyond the horizon that is still too small.
   */
  private writeNoBanks(at: number, top: number): void {
    const { floats, horizon } = this;
    const { least, room } = this.banks;
    const { length } = this.row;
    for (let units = room + 1; units <= top; units++) floats[at + units * length] = 0;
    for (let units = Math.min(least - 1, top); units >= 0; units--) {
      floats[at + units * length] = units < horizon ? -Infinity : 0;
    }
  }

  /** Fills one lane of the cells for an instant win, and for forced hot dice on an exact target. */
  private writeWins(afterFarkle: number, lane: number, top: number): void {
    const { floats, row } = this;
    const { room } = this.banks;
    for (let units = 0; units <= top; units++) {
      floats[this.cellAt(units, row.win) + lane] = units < room ? afterFarkle : 0;
      floats[this.cellAt(units, row.noBank) + lane] = units === room ? afterFarkle : -Infinity;
    }
  }

  /** Under `piggyback`, solves the horizon's row, and copies it to those that a keep can reach. */
  private solveLevelRows(): void {
    const { floats, horizon } = this;
    const from = this.cellAt(horizon, 1);
    const to = this.cellAt(horizon, this.row.hands + 1);
    floats.fill(0, from, to);
    // From 0 the values only rise, so their sum shows how far they moved.
    for (let sum = 0, before = -1; sum - before > STANDSTILL;) {
      this.kernel.solveRow(this.plans.horizon, this.cellAt(horizon, 0));
      [before, sum] = [sum, 0];
      for (let at = from; at < to; at++) sum += floats[at];
    }
    for (let above = 1; above < this.richest; above++) {
      floats.copyWithin(this.cellAt(horizon + above, 1), from, to);
    }
  }

  private solveRows(from: number, downTo: number): void {
    const { dice: allDice } = this.rules;
    for (let units = from; units >= downTo; units--) {
      const rolled = this.kernel.solveRow(this.planFor(units), this.cellAt(units, 0));
      if (rolled & UPSET) this.hasUpset = true;
      for (let dice = 1; dice < allDice; dice++) {
        if (rolled & (1 << dice)) this.lowestRoll[dice] = units;
      }
    }
  }

  /** The shortest plan whose conditions hold in all the rows that a keep can reach from here. */
  private planFor(units: number): number {
    const { full, rising, horizon, richestLeaving } = this.plans;
    if (units >= this.horizon) return horizon;
    if (units + 1 < this.risingFrom || this.hasUpset || !rising.length) return full;
    for (let dice = 1; dice < this.rules.dice; dice++) {
      if (this.lowestRoll[dice] <= units + richestLeaving[dice]) return rising[dice - 1];
    }
    return rising[this.rules.dice - 1];
  }

  /** Hands on what each roll of a lane gains over the turn's first, which gains `afresh`. */
  private readTakeOvers(trial: Trial, lane: number, afresh: number, takeGains: TakeGains): void {
    const { banks, floats, gains, row } = this;
    banks.select(trial.turn);
    const last = Math.min(banks.mostOffered(), banks.room - 1, this.horizon);
    for (let hand = 1; hand <= row.hands; hand++) {
      const at = this.cellAt(0, row.rolls + hand) + lane;
      for (let units = 1; units <= last; units++) {
        gains[units] = floats[at + units * row.length] - afresh;
      }
      takeGains(trial, hand, gains, last);
    }
  }
}
