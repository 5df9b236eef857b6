/** How the editor asks about each option: in which group, in what words, and with what example. */

import { FACES } from '../../../game/hand.js';
import { legalKeeps, score } from '../../../game/roll-facts.js';
import { type Option, OPTION_NAMES, OPTIONS } from '../../../game/rule-options.js';
import type { OptionName, Rules } from '../../../game/rule-options.js';
import { leastBank, penaltyFarkle } from '../../../game/rules.js';
import { winsAtOnce } from '../../../game/scoring.js';
import { type MessageKey, sentences, type Translator } from '../../../words/translator.js';
import { optionName } from '../../../words/error-text.js';
import { PENALTIES } from '../../../words/narration.js';
import { alike, unspoiled } from '../../../words/scoring-rows.js';
import { endingText, penaltyText } from '../../../words/rules-words.js';

/** In the order shown. Each is also the message of its heading. */
export const GROUPS = [
  'groupGame',
  'scoring',
  'groupBank',
  'groupEnding',
  'groupRare',
  'faces',
] as const;

export type Group = (typeof GROUPS)[number];

export interface Question {
  group: Group;
  /** Whether it is worth asking. By default, always. */
  applies?(rules: Rules): boolean;
  /** Another option that leaves this one without effect under these rules. */
  overriddenBy?(rules: Rules): OptionName | false | undefined;
  /** By default, the option's name. */
  ask?: MessageKey;
  /** A roll that shows the option at work. By default, a combination's own example. */
  dice?(rules: Rules, item?: number): readonly number[];
  /** What comes of that roll under the rules in force. By default, what it scores. */
  outcome?(rules: Rules, words: Translator, dice: readonly number[]): string;
  /** The label of an item in the option's list. */
  item?(index: number, words: Translator): string;
}

function scoreText(points: number, { t }: Translator): string {
  return points ? t('exampleScores', { points }) : t('farkle');
}

/** What a throw comes to under the rules in force. */
function throwText(rules: Rules, words: Translator, dice: readonly number[]): string {
  return winsAtOnce(dice, rules) ? words.t('bankWins') : scoreText(score(dice, rules), words);
}

/** For the options that are about reaching the target. */
const byRounds = ({ rounds }: Rules): OptionName | false => !!rounds && 'rounds';

const forPenalty: Pick<Question, 'applies' | 'overriddenBy'> = {
  applies: ({ farklePenalty }) => farklePenalty > 0,
  overriddenBy: ({ farklePenalty }) => !farklePenalty && 'farklePenalty',
};

function banking(opened: boolean): Pick<Question, 'dice' | 'outcome'> {
  return {
    dice: () => alike(2, 3),
    outcome(rules, { t }, dice) {
      const [points, least] = [score(dice, rules), leastBank(rules, opened)];
      if (!points) return t('farkle');
      if (points >= least) return t('mayBank', { points });
      const needed = t(least > rules.minBank ? 'needToOpen' : 'needToBank', { points: least });
      return `${t('exampleScores', { points })} · ${needed}`;
    },
  };
}

/** In the order asked. An option that is missing here is asked by its name, after the others. */
const QUESTIONS: Partial<Record<OptionName, Question>> = {
  target: {
    group: 'groupGame',
    ask: 'askTarget',
    overriddenBy: byRounds,
  },
  lastTurn: {
    group: 'groupGame',
    ask: 'askLastTurn',
    overriddenBy: (rules) => byRounds(rules) || (rules.exactTarget && 'exactTarget'),
    outcome: (rules, words) => endingText(rules, 2, words),
  },
  threeOnes: {
    group: 'scoring',
    overriddenBy: ({ faces }) => !!faces?.[1] && 'faces',
    dice: () => alike(1, 3),
  },
  ofAKind: {
    group: 'scoring',
    ask: 'askOfAKind',
    overriddenBy: ({ faces = {} }) => FACES.every((face) => face in faces) && 'faces',
    dice: (_rules, item = 0) => alike(4, item + 4),
    item: (index, { t }) => t('ofAKindCount', { count: index + 4 }),
  },
  opening: {
    group: 'groupBank',
    ask: 'askOpening',
    overriddenBy: ({ opening, minBank }) => opening > 0 && minBank >= opening && 'minBank',
    ...banking(false),
  },
  minBank: { group: 'groupBank', ask: 'askMinBank', ...banking(true) },
  farklePenalty: {
    group: 'groupBank',
    ask: 'askPenalty',
    dice: () => [2, 3, 4, 6],
    outcome(rules, words, dice) {
      const points = rules.farklePenalty;
      const cost =
        points && !score(dice, rules) && words.t(PENALTIES[penaltyFarkle(rules) - 1], { points });
      return sentences(throwText(rules, words, dice), cost);
    },
  },
  penaltyAfter: {
    group: 'groupBank',
    ask: 'askPenaltyAfter',
    ...forPenalty,
    outcome: penaltyText,
  },
  floorAtZero: {
    group: 'groupBank',
    ask: 'askFloor',
    ...forPenalty,
    outcome({ farklePenalty, floorAtZero }, { t }) {
      const from = Math.floor(farklePenalty / 100) * 50;
      return t('exampleFloor', { from, to: floorAtZero ? 0 : from - farklePenalty });
    },
  },
  rounds: {
    group: 'groupEnding',
    ask: 'askRounds',
    outcome: (rules, words) => (rules.rounds ? endingText(rules, 2, words) : ''),
  },
  exactTarget: {
    group: 'groupEnding',
    ask: 'askExact',
    dice: () => [2, 3, 6, 6, 6],
    outcome(rules, words, dice) {
      const points = 50;
      const keep = legalKeeps(dice, rules).find(
        (one) => !rules.exactTarget || one.points <= points,
      );
      return words.t('exampleNear', { points, outcome: scoreText(keep?.points ?? 0, words) });
    },
  },
  equalTurns: {
    group: 'groupEnding',
    ask: 'askEqual',
    overriddenBy: byRounds,
    outcome: (rules, words) => (rules.equalTurns ? endingText(rules, 2, words) : ''),
  },
  instantWin: {
    group: 'groupEnding',
    ask: 'askInstant',
    dice: ({ instantWin, dice }) => alike(instantWin === 'any' ? 3 : 1, dice),
  },
  extendSets: {
    group: 'groupRare',
    ask: 'askExtend',
    dice: (rules) => [2, 4, 6].slice(0, rules.dice - 3),
    outcome(rules, words, dice) {
      const points = score(dice, rules, rules.extendSets ? alike(4, 3) : []);
      return words.t('exampleAfter', { face: 4, outcome: scoreText(points, words) });
    },
  },
  piggyback: {
    group: 'groupGame',
    ask: 'askPiggyback',
    dice: () => alike(1, 3),
    outcome: (rules, { t }, dice) =>
      t(rules.piggyback ? 'exampleTake' : 'exampleAfresh', {
        points: score(dice, rules),
        count: rules.dice - dice.length,
      }),
  },
  dice: { group: 'groupGame', ask: 'askDice' },
  toxicTwos: { group: 'groupRare', ask: 'askToxic', dice: () => [1, 2, 2, 2, 2] },
  faces: { group: 'faces', ask: 'askFaces' },
  forcedHotDice: {
    group: 'groupRare',
    ask: 'askHot',
    dice: ({ dice }) => [1, 5, 4, 4, 4, 5].slice(0, dice).sort(),
    outcome: (rules, { t }) =>
      rules.forcedHotDice ? t('mustRoll') : sentences(t('hotDice'), t('rollOrBank')),
  },
};

export function questionOf(name: OptionName): Question {
  const option: Option = OPTIONS[name];
  const example = option.kind === 'combination' ? option.example : [];
  const group = example.length ? 'scoring' : 'groupRare';
  return { group, dice: (rules) => unspoiled(example, rules), ...QUESTIONS[name] };
}

export function optionsIn(group: Group): OptionName[] {
  const names = new Set([...(Object.keys(QUESTIONS) as OptionName[]), ...OPTION_NAMES]);
  return [...names].filter((name) => questionOf(name).group === group);
}

export interface Example {
  dice: readonly number[];
  outcome: string;
  isOverridden?: boolean;
}

/** There is none for a combination that takes more dice than the rules have. */
export function exampleOf(
  name: OptionName,
  item: number | undefined,
  rules: Rules,
  words: Translator,
): Example | undefined {
  const question = questionOf(name);
  const dice = question.dice?.(rules, item) ?? [];
  if (dice.length > rules.dice) return undefined;
  const other = question.overriddenBy?.(rules);
  if (other) {
    const outcome = words.t('overridden', { other: optionName(other, words) });
    return { dice: [], outcome, isOverridden: true };
  }
  if (question.outcome) return { dice, outcome: question.outcome(rules, words, dice) };
  if (!dice.length) return { dice, outcome: '' };
  return { dice, outcome: throwText(rules, words, dice) };
}
