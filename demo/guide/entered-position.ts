/** Turns what a person entered into a position, or says in plain words why it is none. */

import {
  legalKeeps,
  type Position,
  PRESET_NAMES,
  type PresetName,
  resolveRules,
} from 'farkle-board/engine';
import { number } from './page.js';

/** The presets that two scores describe. A game of rounds would also need the turns left. */
export const RACES = PRESET_NAMES.filter((preset) => !resolveRules(preset).rounds);

export type Field = 'mine' | 'theirs' | 'turn';

export interface Entered extends Record<Field, string> {
  dice: number[];
  rules: PresetName;
}

export interface EnteredPosition extends Position {
  turnPoints: number;
}

/** `field` is the one to correct, unless the dice are. */
export interface Problem {
  problem: string;
  field?: Field;
}

const NAMES = { mine: 'Your score', theirs: 'Their score', turn: 'Turn points' };
const UNIT = 50;
/** Far beyond any real game, and quick to search for a way there. */
const MOST_POINTS = 100_000;
/** Digits, perhaps grouped in threes in any country's way. */
const POINTS = /^-?(\d+|\d{1,3}([\s,.'’]\d{3})+)$/;

function readPoints(entered: Entered, field: Field): number | Problem {
  const name = NAMES[field];
  const refuse = (problem: string): Problem => ({ problem, field });
  const text = entered[field].normalize('NFKC').replace('−', '-').trim();
  if (!text) return refuse(`Enter ${name.toLowerCase()}, or 0 for none.`);
  if (!POINTS.test(text)) return refuse(`${name} must be a whole number, such as 350 or 9,200.`);
  const points = Number(text.replace(/[^\d-]/g, '')) || 0;
  const { target, lastTurn, farklePenalty, opening, minBank } = resolveRules(entered.rules);
  if (Math.abs(points) > MOST_POINTS)
    return refuse(`${name} is too big. The most is ${number(MOST_POINTS)}.`);
  if (points % UNIT) return refuse(`${name} must be a multiple of ${UNIT}.`);
  if (points < 0 && (field === 'turn' || !farklePenalty)) {
    return refuse(`${name} cannot be below 0${field === 'turn' ? '' : ' under these rules'}.`);
  }
  if (field === 'turn') return points;
  if (points >= target && (field === 'mine' || !lastTurn)) {
    const who = field === 'mine' ? 'You have' : 'They have';
    return refuse(`${who} reached the target of ${number(target)}, so you have no turn left.`);
  }
  const firstBank = Math.max(opening, minBank);
  if (points > 0 && points < firstBank && !farklePenalty) {
    return refuse(
      `${name} cannot be ${number(points)}: a first bank is ${number(firstBank)} or more.`,
    );
  }
  return points;
}

/** Every roll of so many dice, in rising order. */
function rollsOf(count: number, lowest = 1): number[][] {
  if (count === 0) return [[]];
  const faces = [1, 2, 3, 4, 5, 6].slice(lowest - 1);
  return faces.flatMap((face) => rollsOf(count - 1, face).map((rest) => [face, ...rest]));
}

/** A keep from a roll of `from` dice, which leaves `to` dice to roll. */
interface Step {
  from: number;
  to: number;
  points: number;
}

const stepsByRules = new Map<PresetName, Step[]>();

function stepsOf(preset: PresetName): Step[] {
  const known = stepsByRules.get(preset);
  if (known) return known;
  const rules = resolveRules(preset);
  const steps = new Map<string, Step>();
  for (let from = 1; from <= rules.dice; from++) {
    for (const { dice, points } of rollsOf(from).flatMap((roll) => legalKeeps(roll, rules))) {
      const to = from - dice.length || rules.dice;
      steps.set(`${from} ${to} ${points}`, { from, to, points });
    }
  }
  stepsByRules.set(preset, [...steps.values()]);
  return [...steps.values()];
}

/** The numbers of dice that can be left to roll after keeps worth exactly `turnPoints`. */
function handsAt(turnPoints: number, preset: PresetName): number[] {
  const steps = stepsOf(preset);
  const hands = new Map([[0, new Set<number>([resolveRules(preset).dice])]]);
  for (let total = UNIT; total <= turnPoints; total += UNIT) {
    const leadingHere = steps.filter(({ from, points }) => hands.get(total - points)?.has(from));
    hands.set(total, new Set(leadingHere.map(({ to }) => to)));
  }
  return [...(hands.get(turnPoints) ?? [])].sort();
}

function checkHand({ dice, rules }: Entered, turnPoints: number): Problem | undefined {
  const all = resolveRules(rules).dice;
  if (dice.length === 0) return { problem: 'Tap in the dice that you rolled.' };
  if (dice.length > all)
    return { problem: `These rules use ${all} dice. Tap one to take it away.` };
  const hands = handsAt(turnPoints, rules);
  if (hands.includes(dice.length)) return undefined;
  if (turnPoints === 0) {
    const more = `Tap in ${all - dice.length} more, or enter the turn points so far.`;
    return { problem: `A turn starts with ${all} dice. ${more}` };
  }
  const counts = new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(hands.map(String));
  return {
    problem:
      `After keeping ${number(turnPoints)} points you would have ${counts} dice to roll, not ${dice.length}. ` +
      'Change the dice or the turn points.',
  };
}

export function readPosition(entered: Entered): EnteredPosition | Problem {
  const mine = readPoints(entered, 'mine');
  if (typeof mine !== 'number') return mine;
  const theirs = readPoints(entered, 'theirs');
  if (typeof theirs !== 'number') return theirs;
  const turnPoints = readPoints(entered, 'turn');
  if (typeof turnPoints !== 'number') return turnPoints;
  const { dice, rules } = entered;
  return checkHand(entered, turnPoints) ?? { scores: [mine, theirs], turnPoints, dice, rules };
}
