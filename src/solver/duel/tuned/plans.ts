/**
 * A plan is the sum that gives the gain of a roll, for each hand:
 *
 *   roll(t, h) = Σ over groups of chance × max over choices of gain(t + units, hand left)
 *
 * The full plan has every legal keep. The others leave out choices that cannot be the best under
 * some condition, after which many groups offer the same choices and merge. turn-batch.ts checks
 * the conditions row by row, so every plan gives the same result where it is used.
 */

import { BANK, favoursHotDice, levelOdds, shortOdds } from '../../../game/poorer-keeps.js';
import { escapeChance } from '../../../game/reach.js';
import type { Choice } from '../../../game/roll-groups.js';
import type { RollOdds, TurnModel } from '../../../game/turn-model.js';
import { LANES, PLANS_AT } from './layout.js';

/** The cells of a row (see layout.ts), by their numbers. Cell h holds the value of hand h. */
export interface Row {
  /** How many hands there are. */
  hands: number;
  /** Stands for the bank where there is none. It is −∞, but on an exact target. */
  noBank: number;
  /** What an instant win gains. */
  win: number;
  /** Written, and never read. */
  spare: number;
  /** Under `piggyback`, the bank that leaves hand h is at `banks` + h, and its roll at `rolls` + h. */
  banks: number;
  rolls: number;
  /** The row's length in words. */
  length: number;
}

export function rowOf({ rules, hands: { length: hands } }: TurnModel): Row {
  const [noBank, win, spare] = [hands + 1, hands + 2, hands + 3];
  const cells = spare + 1 + (rules.piggyback ? 2 * hands : 0);
  return { hands, noBank, win, spare, banks: spare, rolls: spare + hands, length: cells * LANES };
}

/** The flag of a row in which some hand is worth more than all the dice. That of n dice is 1 << n. */
export const UPSET = 1;
/** The share by which a hand has to be ahead for that. Less is rounding. */
const CLEAR_UPSET = 2e-6;

/** The plans for some rules: their words, and where each begins in the kernel's memory. */
export interface Plans {
  words: Int32Array;
  full: number;
  /**
   * At index k: for where a larger bank is never worse, and every state with 1 to k dice banks.
   * If the model `favoursHotDice`, no row may be an upset either. There are none under `piggyback` and `exactTarget`.
   */
  rising: number[];
  /**
   * For beyond the horizon, where the player banks as soon as the rules allow. Under `piggyback`,
   * more points make no difference there: the plan stays in its row, and is repeated to a standstill.
   */
  horizon: number;
  /** At index n, the most units of any keep that leaves n dice to roll. */
  richestLeaving: number[];
}

/** Rolls with the same choices. A choice's `hand` may be any cell of a row. */
interface RollGroup {
  chance: number;
  choices: readonly Choice[];
}

/** The groups of hand h, at index h − 1. */
type Plan = RollGroup[][];

/** One sum of a plan. It writes `cell`, and raises `flag` if the sum beats the cell `bank`. */
interface Part {
  groups: RollGroup[];
  cell: number;
  bank: number;
  flag: number;
}

/** The only group of a sum that is some share of one cell in the same row. */
function shareOf(cell: number, chance: number): RollGroup {
  return { chance, choices: [{ units: 0, hand: cell }] };
}

/** All bank, but for forced hot dice. They keep the row's bank if they get away. */
function bankingPlan(model: TurnModel): Plan {
  const { rules, hands, full } = model;
  return hands.map((_, index) =>
    rules.forcedHotDice && index + 1 === full ? [shareOf(BANK, escapeChance(model))] : [],
  );
}

/** Under `piggyback` the opponent needs the gain of each roll by itself, so that gets a cell. */
function partsOf({ rules, hands, full }: TurnModel, row: Row, plan: Plan): Part[] {
  return plan.flatMap((groups, index): Part[] => {
    const cell = index + 1;
    const flag = 1 << hands[index].diceLeft;
    const mustRoll = rules.forcedHotDice && cell === full;
    if (!rules.piggyback) return [{ groups, cell, bank: mustRoll ? row.noBank : BANK, flag }];
    const [roll, bank] = [row.rolls + cell, mustRoll ? row.noBank : row.banks + cell];
    return [
      { groups, cell: roll, bank: row.noBank, flag },
      { groups: [shareOf(roll, 1)], cell, bank, flag },
    ];
  });
}

/** Raises the flag of an upset. It follows the hands' own parts. */
function upsetPart({ hands, full }: TurnModel, row: Row): Part {
  const choices = hands.slice(1).map((_hand, index) => ({ units: 0, hand: index + 1 }));
  return {
    groups: [{ chance: 1 - CLEAR_UPSET, choices }],
    cell: row.spare,
    bank: full,
    flag: UPSET,
  };
}

const floatBits = new Int32Array(1);
const float = new Float32Array(floatBits.buffer);

/**
 * Appends a plan to `words`, and gives its place in memory. Each `end` is such a place too, and
 * cells are given by their distance from the start of the row that is being solved.
 *
 *   plan  = end, parts…
 *   part  = chance of scoring, end, cell, bank, flag, groups…
 *   group = chance, end, cells of the choices…
 */
function writePlan(words: number[], row: Row, parts: Part[]): number {
  const writeBlock = (chance: number, writeItems: () => void): void => {
    float[0] = chance;
    const endAt = words.push(floatBits[0], 0) - 1;
    writeItems();
    words[endAt] = PLANS_AT + words.length;
  };
  const offsetOf = ({ units, hand }: Choice): number => units * row.length + hand * LANES;
  const start = words.push(0) - 1;
  for (const { groups, cell, bank, flag } of parts) {
    // Equal lengths in a run let the processor predict the kernel's loops.
    const ordered = groups.toSorted((a, b) => b.choices.length - a.choices.length);
    const scoring = groups.reduce((sum, group) => sum + group.chance, 0);
    writeBlock(scoring, () => {
      words.push(cell * LANES, bank * LANES, flag);
      for (const { chance, choices } of ordered) {
        writeBlock(chance, () => words.push(...choices.map(offsetOf)));
      }
    });
  }
  words[start] = PLANS_AT + words.length;
  return PLANS_AT + start;
}

/** Makes the plans, pausing after each hand of each. */
export function* makePlans(model: TurnModel, row: Row): Generator<void, Plans> {
  const { rules, hands } = model;
  const words: number[] = [];
  const checks = favoursHotDice(model) ? [upsetPart(model, row)] : [];
  const write = (plan: Plan): number =>
    writePlan(words, row, [...partsOf(model, row, plan), ...checks]);
  function* planOf(oddsOf: (hand: number) => RollOdds): Generator<void, Plan> {
    const plan: Plan = [];
    for (let hand = 1; hand <= hands.length; hand++) {
      const { win, groups, chances } = oddsOf(hand);
      const all = groups.map((choices, group) => ({ chance: chances[group], choices }));
      plan.push([...all, shareOf(row.win, win)].filter(({ chance }) => chance > 0));
      yield;
    }
    return plan;
  }

  const fullPlan = yield* planOf((hand) => model.odds(hand));
  const richestLeaving = Array<number>(rules.dice + 1).fill(0);
  for (const { choices } of fullPlan.flat()) {
    for (const { units, hand } of choices) {
      const { diceLeft } = hands[hand - 1] ?? { diceLeft: 0 };
      richestLeaving[diceLeft] = Math.max(richestLeaving[diceLeft], units);
    }
  }
  const full = write(fullPlan);
  const horizon = write(
    rules.piggyback ? yield* planOf((hand) => levelOdds(model, hand)) : bankingPlan(model),
  );
  const rising: number[] = [];
  for (let banked = 0; banked < rules.dice && !rules.piggyback && !rules.exactTarget; banked++) {
    rising.push(write(yield* planOf((hand) => shortOdds(model, hand, banked))));
  }
  return { words: Int32Array.from(words), full, rising, horizon, richestLeaving };
}
