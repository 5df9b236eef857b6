/**
 * A plan is the sum that gives the gain of a roll, for each hand:
 *
 *   roll(t, h) = Σ over groups of chance × max over choices of gain(t + units, hand left)
 *
 * The full plan has every legal keep. The others leave out choices that cannot be the best under
 * some condition, after which many groups offer the same choices and merge. turn-batch.ts checks
 * the conditions row by row, so every plan gives the same result where it is used.
 */

import { handsOf } from '../../../game/hand.js';
import { type Choice, type RollGroup, rollOdds } from '../../../game/odds.js';
import { BANK, simplified } from '../../../game/poorer-keeps.js';
import { escapeChance } from '../../../game/reach.js';
import type { Rules } from '../../../game/rules.js';
import { LANES, PLANS_AT } from './layout.js';

/** The cells of a row (see layout.ts), by their numbers. Cell h holds the value of hand h. */
export interface Row {
  /** How many hands there are. */
  hands: number;
  /** Stands for the bank where there is none. It is −∞, but on an exact target. */
  noBank: number;
  /** What an instant win gains. */
  win: number;
  /** Under `piggyback`, the bank that leaves hand h is at `banks` + h, and its roll at `rolls` + h. */
  banks: number;
  rolls: number;
  /** The row's length in words. */
  length: number;
}

export function rowOf(rules: Rules): Row {
  const hands = handsOf(rules).length;
  const [noBank, win] = [hands + 1, hands + 2];
  const cells = win + 1 + (rules.piggyback ? 2 * hands : 0);
  return { hands, noBank, win, banks: win, rolls: win + hands, length: cells * LANES };
}

/** The plans for some rules: their words, and where each begins in the kernel's memory. */
export interface Plans {
  words: Int32Array;
  full: number;
  /**
   * At index k: for where a larger bank is never worse, and every state with 1 to k dice banks.
   * There are none under `piggyback` and `exactTarget`.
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

/** The groups of hand h, at index h − 1. A choice's `hand` may be any cell of a row. */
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
function bankingPlan(rules: Rules, full: Plan): Plan {
  return full.map((_, index) =>
    rules.forcedHotDice && index + 1 === rules.dice ? [shareOf(BANK, escapeChance(rules))] : [],
  );
}

/** Under `piggyback` the opponent needs the gain of each roll by itself, so that gets a cell. */
function partsOf(rules: Rules, row: Row, plan: Plan): Part[] {
  return plan.flatMap((groups, index): Part[] => {
    const cell = index + 1;
    const flag = 1 << handsOf(rules)[index].diceLeft;
    const mustRoll = rules.forcedHotDice && cell === rules.dice;
    if (!rules.piggyback) return [{ groups, cell, bank: mustRoll ? row.noBank : BANK, flag }];
    const [roll, bank] = [row.rolls + cell, mustRoll ? row.noBank : row.banks + cell];
    return [
      { groups, cell: roll, bank: row.noBank, flag },
      { groups: [shareOf(roll, 1)], cell, bank, flag },
    ];
  });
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

/** Makes the plans, pausing after each. */
export function* makePlans(rules: Rules, row: Row): Generator<void, Plans> {
  const hands = handsOf(rules);
  const fullPlan: Plan = [];
  const richestLeaving = Array<number>(rules.dice + 1).fill(0);
  for (let number = 1; number <= hands.length; number++) {
    const { win, groups } = rollOdds(rules, number);
    fullPlan.push(win ? [...groups, shareOf(row.win, win)] : groups);
    for (const { units, hand } of groups.flatMap((group) => group.choices)) {
      const { diceLeft } = hands[hand - 1];
      richestLeaving[diceLeft] = Math.max(richestLeaving[diceLeft], units);
    }
    yield;
  }

  const words: number[] = [];
  const write = (plan: Plan): number => writePlan(words, row, partsOf(rules, row, plan));
  const full = write(fullPlan);
  const horizon = write(
    rules.piggyback
      ? fullPlan.map((groups) => simplified(rules, groups, ({ hand }) => ({ units: 0, hand })))
      : bankingPlan(rules, fullPlan),
  );
  const rising: number[] = [];
  for (let banked = 0; banked < rules.dice && !rules.piggyback && !rules.exactTarget; banked++) {
    yield;
    const change = ({ units, hand }: Choice): Choice => ({
      units,
      hand: hand !== row.win && hands[hand - 1].diceLeft <= banked ? BANK : hand,
    });
    rising.push(write(fullPlan.map((groups) => simplified(rules, groups, change))));
  }
  return { words: Int32Array.from(words), full, rising, horizon, richestLeaving };
}
