/**
 * The fewest turns in which a player alone can expect to reach the target. With score s, in units
 * of 50, and f farkles in a row:
 *
 *   T(s, f) = 1 + the least, over ways to play the turn, of
 *             Σ P(bank t) × T(s + t, 0) + P(farkle) × T(after the farkle)
 *
 * where T is 0 from the target on. A farkle leads back to the same score, or to a lower one, so
 * this is solved by policy iteration: find each turn's best play under the present T, then solve
 * the sums for that play, until the play gains nothing. Whether the player has opened is part of
 * the state too.
 */

import { UNIT } from '../../game/checks.js';
import { memo } from '../../game/memo.js';
import { unreachableGain } from '../../game/reach.js';
import { CELL, flatOdds } from '../../game/roll-value.js';
import { leastBank, penaltyFarkle, type Rules } from '../../game/rules.js';
import { solveStates, solveTurn, type Stakes, type TurnStates } from '../../game/solve-turn.js';
import { afterTurn } from '../../game/turn-end.js';
import { modelOf, onPoints, type TurnModel } from '../../game/turn-model.js';

/** The start of a turn. */
export interface SoloStart {
  score: number;
  farkles: number;
  opened: boolean;
}

interface State extends SoloStart {
  /** T, as far as it is known. */
  turns: number;
  /** Absent where a farkle changes nothing. */
  afterFarkle?: State;
  /** The turns that it takes to make up the part of a penalty that goes below the lowest state. */
  detour: number;
  /** Under the best play found so far. Banks that reach the target are left out. */
  farkleChance: number;
  banks: ArrayLike<number>;
}

/** Advice is exact down to this score. */
export const LOWEST_SOLO = -2500 / UNIT;
/** In turns: how far an estimate may be off below that, and where the penalty is left out. */
const DEEP_ERROR = 0.1;
const ENDLESS_ERROR = 1000;

/** So far from the target, a turn is as good as one that is played for points for ever. */
const FAR = 10_000 / UNIT;
/** In turns: a gain under this does not change the play. */
const SETTLED = 1e-8;
/** Summing for a play that is about to be improved need not come to an end. */
const MOST_SWEEPS = 300;

/** A turn's value is 1 less the turns after it, so that an instant win is worth what a finish is. */
export function turnsFrom(value: number): number {
  return 2 - value;
}

/**
 * The units a turn in the long run: the charge for each turn at which a run of turns, up to a bank
 * or a penalty, breaks even. Newton's method finds it, as the slope is the run's expected length.
 */
function paceOf(model: TurnModel): number {
  const { rules, cup, full } = model;
  const least = rules.minBank / UNIT;
  // A cup may score almost for ever, and has no penalty for which the pace would have to be exact.
  const horizon = least + (cup ? rules.target / UNIT : unreachableGain(model));
  const stakes = { bank: (units: number) => units, least, horizon };
  for (let pace = 0; ;) {
    let [farkle, length] = [-rules.farklePenalty / UNIT, 0];
    for (let turn = 0; turn < penaltyFarkle(rules); turn++) {
      const outcome = solveTurn(onPoints(model), { ...stakes, farkle })(0, full);
      [farkle, length] = [outcome.value - pace, 1 + outcome.farkleChance * length];
    }
    pace += farkle / length;
    if (Math.abs(farkle) < SETTLED) return pace;
  }
}

class SoloTurns {
  /** Without a penalty that outweighs all play, under which T would have no bound. */
  readonly #rules: Rules;
  readonly #model: TurnModel;
  readonly #leavesPenaltyOut: boolean;
  readonly #pace: number;
  readonly #target: number;
  /** Below this score, each unit is taken to cost the same part of a turn. */
  readonly #lowest: number;
  readonly #states = new Map<string, State>();
  /** The states that banks lead to, from the lowest score up. */
  readonly #banked: State[] = [];
  /** From the highest score down. */
  #unsolved: State[] = [];

  /** Only a penalty takes a score below 0, unless it `startsBelowZero` by an adjustment. */
  constructor(model: TurnModel, startsBelowZero: boolean) {
    const { rules } = model;
    const pace = paceOf(model);
    this.#model = model;
    this.#leavesPenaltyOut = pace <= 0;
    this.#rules = pace > 0 ? rules : { ...rules, farklePenalty: 0 };
    this.#pace = pace > 0 ? pace : paceOf(modelOf(this.#rules));
    this.#target = rules.target / UNIT;
    const fall = rules.floorAtZero ? 0 : this.#rules.farklePenalty / UNIT;
    this.#lowest = fall || startsBelowZero ? Math.min(LOWEST_SOLO, this.#target - FAR) - fall : 0;
    for (let score = this.#target - 1; score >= this.#lowest; score--) {
      this.#banked[score - this.#lowest] = this.#stateAt({ score, farkles: 0, opened: true });
    }
    this.#unsolved.sort((a, b) => b.score - a.score || b.farkles - a.farkles);
  }

  /** How many turns the answers from this start may be off by. */
  error({ score }: SoloStart): number {
    if (this.#leavesPenaltyOut) return ENDLESS_ERROR;
    return score < LOWEST_SOLO ? DEEP_ERROR : 0;
  }

  /** Solves all that can follow a start, in steps that can be paused. It yields its progress. */
  *prepare(start: SoloStart): Generator<number | undefined> {
    this.#stateAt(start);
    for (let toDo = 1; this.#unsolved.length; toDo /= 2) {
      const states = [...this.#unsolved];
      let gain = 0;
      for (const [index, state] of states.entries()) {
        gain = Math.max(gain, this.#improve(state));
        yield 1 - toDo * (1 - index / states.length / 2);
      }
      // Another caller may have added states during a pause.
      if (gain < SETTLED) this.#unsolved = this.#unsolved.filter((it) => !states.includes(it));
      for (let sweep = 0; sweep < MOST_SWEEPS && this.#sweep() > SETTLED / 100; sweep++) yield;
    }
  }

  /** What the turn from this start is played for. */
  stakes(start: SoloStart): Stakes {
    Array.from(this.prepare(start));
    const state = this.#stateAt(start);
    const detour = state.detour + (state.score - start.score) / this.#pace;
    return this.#stakesAt({ ...state, score: start.score, detour });
  }

  /** T after a bank that leads to this score. */
  #afterBank(score: number): number {
    if (score >= this.#target) return 0;
    const above = score - this.#lowest;
    return above < 0 ? this.#banked[0].turns - above / this.#pace : this.#banked[above].turns;
  }

  #stakesAt(state: State): Stakes {
    const { score, opened, detour, afterFarkle = state } = state;
    const rest = this.#target - score;
    const least = leastBank(this.#rules, opened) / UNIT;
    return {
      bank: (units) => 1 - this.#afterBank(score + units),
      farkle: 1 - detour - afterFarkle.turns,
      least,
      horizon: Math.max(least, rest),
      room: this.#rules.exactTarget ? rest : undefined,
    };
  }

  #stateAt(start: SoloStart): State {
    const rules = this.#rules;
    const score = Math.max(start.score, this.#lowest);
    const farkles = rules.farklePenalty && start.farkles;
    const opened = start.opened || rules.opening <= rules.minBank;
    const key = [score, farkles, opened].join();
    const known = this.#states.get(key);
    if (known) return known;

    const turns = 1 + (this.#target - score) / this.#pace;
    const state: State = { score, farkles, opened, turns, detour: 0, farkleChance: 0, banks: [] };
    this.#states.set(key, state);
    const alone = { scores: [score * UNIT], farkles: [farkles], opened: [opened] };
    const lost = afterTurn({ ...alone, rules, turnPoints: 0, dice: [] }, 0);
    const next = this.#stateAt({ score: lost.total / UNIT, farkles: lost.farkles, opened });
    if (next !== state) state.afterFarkle = next;
    state.detour = (next.score - lost.total / UNIT) / this.#pace;
    this.#unsolved.push(state);
    return state;
  }

  /** Finds a turn's best play, and says how much that gains. */
  #improve(state: State): number {
    const stakes = this.#stakesAt(state);
    const turn = solveStates(this.#model, stakes);
    const { value, farkleChance } = turn.roll(0, this.#model.full);
    const gain = Math.abs(state.turns - turnsFrom(value));
    if (gain < SETTLED && state.banks.length) return 0;
    state.farkleChance = farkleChance;
    state.banks = bankChances(this.#model, stakes, turn, this.#target - state.score);
    state.turns = this.#sum(state);
    return gain;
  }

  /** T under the state's present play. */
  #sum({ score, banks, farkleChance, afterFarkle, detour }: State): number {
    let sum = 1 + farkleChance * detour;
    for (let units = 1; units < banks.length; units++) {
      sum += banks[units] * this.#banked[score + units - this.#lowest].turns;
    }
    return afterFarkle ? sum + farkleChance * afterFarkle.turns : sum / (1 - farkleChance);
  }

  #sweep(): number {
    let change = 0;
    for (const state of this.#unsolved) {
      const turns = this.#sum(state);
      change = Math.max(change, Math.abs(turns - state.turns));
      state.turns = turns;
    }
    return change;
  }
}

const fromZero = /* @__PURE__ */ memo((model: TurnModel) => new SoloTurns(model, false));
const fromBelowZero = /* @__PURE__ */ memo((model: TurnModel) => new SoloTurns(model, true));

/** The solver for all that can follow a start. */
export function soloTurns(model: TurnModel, { score }: SoloStart): SoloTurns {
  const { rules } = model;
  const fallsAnyway = rules.farklePenalty > 0 && !rules.floorAtZero;
  return (score < 0 && !fallsAnyway ? fromBelowZero : fromZero)(model);
}

/**
 * The chance that a solved turn banks each amount below `limit`, which is within its horizon. It is
 * found by following the best play forwards.
 */
function bankChances(
  model: TurnModel,
  stakes: Stakes,
  { states, top }: TurnStates,
  limit: number,
): Float64Array {
  const { byHand, width } = flatOdds(model);
  const banks = new Float64Array(limit);
  const reached = new Float64Array(states.length);
  reached[top * width + model.full * CELL] = 1;
  for (let units = 0; units < limit; units++) {
    const row = (top - units) * width;
    const bank = units && units >= stakes.least ? stakes.bank(units, 1) : NaN;
    for (let hand = 1; hand <= byHand.length; hand++) {
      const chance = reached[row + hand * CELL];
      if (states[row + hand * CELL] === bank) banks[units] += chance;
      else if (chance) {
        const { chances, ends, steps } = byHand[hand - 1];
        for (let group = 0, step = 0; group < chances.length; group++) {
          let best = row + steps[step];
          for (; step < ends[group]; step++) {
            if (states[row + steps[step]] > states[best]) best = row + steps[step];
          }
          reached[best] += chance * chances[group];
        }
      }
    }
  }
  return banks;
}
