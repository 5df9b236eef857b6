/** From the arguments of `advise` to a position. */

import { parseArgs } from 'node:util';
import { checkPosition } from '../game/check-position.js';
import { WILD } from '../game/checks.js';
import { type Cup, faceChance, kindsOf } from '../game/cup.js';
import { messageOf } from '../game/errors.js';
import type { FullPosition } from '../game/position.js';
import { ANSWER_OPTIONS, UsageError } from './arguments.js';
import { CUP_OPTION, dieLabel, readCups, RULES_FOR_CUPS } from './read-cups.js';
import { readRules } from './read-rules.js';
import { readDice, readNumber, readNumbers } from './typed-values.js';

const OPTIONS = {
  ...ANSWER_OPTIONS,
  ...CUP_OPTION,
  thrown: { type: 'string' },
  turn: { type: 'string', short: 't' },
  scores: { type: 'string', short: 's' },
  farkles: { type: 'string' },
  'turns-left': { type: 'string' },
  place: { type: 'string' },
  'open-set': { type: 'string' },
  offer: { type: 'string' },
} as const;

/** What the command calls the fields that the engine's errors name. */
const FLAGS: Record<string, string> = {
  turnPoints: '--turn',
  scores: '--scores',
  farkles: '--farkles',
  turnsLeft: '--turns-left',
  place: '--place',
  openSet: '--open-set',
  offer: '--offer',
};

/** No die shows 0, and every score ends in one. */
const MORE_SCORES = /^(-?[\d,.]*0,?|to|vs?\.?|-)$/i;

/** Makes one argument of `--scores 4200 5100`, and of `--scores -500,0`, which would read as an option. */
function withScoresJoined(args: string[]): string[] {
  const at = args.findIndex((arg) => arg === '--scores' || arg === '-s');
  if (at < 0 || !/^-?\d/.test(args[at + 1] ?? '')) return args;
  let end = at + 2;
  while (MORE_SCORES.test(args[end] ?? '')) end++;
  return [
    ...args.slice(0, at),
    `--scores=${args.slice(at + 1, end).join(' ')}`,
    ...args.slice(end),
  ];
}

export interface AdviceRequest {
  position: FullPosition;
  lang?: string;
  json?: boolean;
  quiet?: boolean;
}

function readOffer(typed: string): { points: number; diceLeft: number } {
  const [points, diceLeft, ...more] = readNumbers('--offer', typed, '600,2');
  if (diceLeft !== undefined && !more.length) return { points, diceLeft };
  throw new UsageError('--offer takes the points and the dice left, such as 600,2');
}

/** The engine's own refusals would count the dice from 0. */
function checkAgainstCup(cup: Cup, dice: number[], thrown?: number[]): void {
  const isPlain = dice.length === cup.length || kindsOf(cup).kinds.length === 1;
  const indices = thrown ?? (isPlain ? [...dice.keys()] : []);
  const isSound = new Set(indices.filter((index) => index in cup)).size === indices.length;
  if (!isSound || indices.length !== dice.length) {
    const example = [...dice.keys()].map((index) => cup.length - dice.length + index + 1).join('');
    throw new UsageError(
      `say which ${dice.length} dice of your cup these are, counted from 1, such as --thrown ${example}`,
    );
  }
  const odd = dice.findIndex((face, place) => !faceChance(cup[indices[place]], face));
  if (odd < 0) return;
  const face = dice[odd] === WILD ? 'a wild' : `a ${dice[odd]}`;
  throw new Error(
    `die ${indices[odd] + 1} of your cup (${dieLabel(cup[indices[odd]])}) cannot show ${face}`,
  );
}

function checked(position: object): FullPosition {
  try {
    return checkPosition(position);
  } catch (cause) {
    throw new Error(
      messageOf(cause).replace(/^\w+/, (field) => FLAGS[field] ?? field),
      { cause },
    );
  }
}

export async function readAdviceRequest(args: string[]): Promise<AdviceRequest> {
  const { values, positionals } = parseArgs({
    args: withScoresJoined(args),
    options: OPTIONS,
    allowPositionals: true,
  });
  const read = <Value>(
    name: 'turn' | 'scores' | 'farkles' | 'turns-left' | 'place' | 'open-set',
    reader: (name: string, typed: string, example: string) => Value,
    example = '',
  ): Value | undefined => {
    const typed = values[name];
    return typed === undefined ? undefined : reader(`--${name}`, typed, example);
  };
  const dice = readDice('the dice', positionals.join(' '));
  const offer = values.offer === undefined ? undefined : readOffer(values.offer);
  if (!dice.length && !offer)
    throw new UsageError('give the dice that you rolled, such as 1 1 5 2 3 4');
  const openSet = read('open-set', readDice);
  const typed = {
    dice,
    turnPoints: read('turn', readNumber, '350'),
    scores: read('scores', readNumbers, '4200,5100') ?? [0, 0],
    farkles: read('farkles', readNumbers, '2,0'),
    turnsLeft: read('turns-left', readNumber, '3'),
    place: read('place', readNumber, '1'),
    ...(offer ? { offer: { ...offer, openSet } } : { openSet }),
  };
  const { rules } = await readRules(values.rules ?? (values.cup ? RULES_FOR_CUPS : '{}'));
  if (dice.length > rules.dice) {
    throw new Error(`these rules have ${rules.dice} dice, and you gave ${dice.length}`);
  }
  if (typed.turnsLeft !== undefined && !rules.rounds) {
    throw new Error('--turns-left needs rules with rounds, such as --rules tenRounds');
  }
  if (openSet && !rules.extendSets) throw new Error('--open-set needs rules with extendSets');
  if (offer && !rules.piggyback) throw new Error('--offer needs rules with piggyback');
  if (!offer && dice.length < rules.dice && !typed.turnPoints) {
    throw new UsageError(
      `a turn starts with ${rules.dice} dice, and you gave ${dice.length}; ` +
        'say what the dice that you kept are worth, such as --turn 350',
    );
  }
  const cups = readCups(values.cup, typed.scores.length, rules);
  if (dice.includes(WILD) && !cups?.[0]) throw new UsageError('a wild needs a --cup that has one');
  const thrown = values.thrown?.match(/\d/g)?.map((digit) => Number(digit) - 1);
  if (cups?.[0]) checkAgainstCup(cups[0], dice, thrown);
  return { ...values, position: checked({ ...typed, rules, cups, thrown }) };
}
