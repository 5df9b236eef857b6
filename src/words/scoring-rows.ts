/** What scores under some rules: each combination's name, an example and its points. */

import { FACES } from '../game/hand.js';
import { explainKeep, legalKeeps } from '../game/roll-facts.js';
import { type Option, OPTION_NAMES, OPTIONS } from '../game/rule-options.js';
import type { Rules } from '../game/rules.js';
import { includesDice, ofAKindPoints, winsAtOnce } from '../game/scoring.js';
import { optionName } from './error-text.js';
import type { Translator } from './translator.js';

export type ScoringRow = [name: string, dice: number[], points: string];

export function alike(face: number, count: number): number[] {
  return Array<number>(count).fill(face);
}

/** An example of a combination that toxic twos would spoil is shown with 4s. */
export function unspoiled(dice: readonly number[], { toxicTwos }: Rules): number[] {
  const isSpoiled = toxicTwos && includesDice(dice, alike(2, 4));
  return dice.map((face) => (isSpoiled && face === 2 ? 4 : face)).sort();
}

/** What so many of a face score together at their best split; 0 where they are never kept as that. */
function wholePoints(rules: Rules, face: number, count: number): number {
  const dice = alike(face, count);
  if (count > rules.dice || winsAtOnce(dice, rules)) return 0;
  return legalKeeps(dice, rules).find((keep) => keep.dice.length === count)?.points ?? 0;
}

/** What so many dice of a face are called. */
export function alikeName(face: number, count: number, { t }: Translator): string {
  return t(count === 1 ? 'single' : count === 3 ? 'triple' : 'diceOfFace', { face, count });
}

function faceRow(rules: Rules, face: number, count: number, words: Translator): ScoringRow[] {
  const points = wholePoints(rules, face, count);
  return points ? [[alikeName(face, count, words), alike(face, count), words.number(points)]] : [];
}

/**
 * For the faces without points of their own: a row for four, five and six of a kind, and one for
 * each face that scores more when split.
 */
function ofAKindRows(rules: Rules, usual: number[], words: Translator): ScoringRow[] {
  const { t } = words;
  return [4, 5, 6].flatMap((count): ScoringRow[] => {
    const faces = usual.filter(
      (face) => ofAKindPoints(rules, face, count) && wholePoints(rules, face, count),
    );
    const shown = faces.find((face) => face > 1) ?? faces.at(0);
    if (!shown) return [];
    const points = ofAKindPoints(rules, shown, count);
    const times = points / ofAKindPoints(rules, shown, 3);
    const worth = Array.isArray(rules.ofAKind) ? words.number(points) : t('timesTriple', { times });
    const splits = usual.flatMap((face): ScoringRow[] => {
      const dice = alike(face, count);
      const whole = wholePoints(rules, face, count);
      if (whole <= ofAKindPoints(rules, face, count)) return [];
      const sum = explainKeep(dice, rules).map((part) => words.number(part.points));
      return [
        [
          t('splitAs', { name: alikeName(face, count, words), sum: sum.join(' + ') }),
          dice,
          words.number(whole),
        ],
      ];
    });
    return [[t('ofAKindCount', { count }), alike(shown, count), worth], ...splits];
  });
}

/** The rolls that are not scored at all. */
function fatefulRows(
  { toxicTwos, instantWin = 'none', dice }: Rules,
  { t }: Translator,
): ScoringRow[] {
  const isAny = instantWin === 'any';
  const toxic: ScoringRow = [t('toxicTwos'), alike(2, 4), t('farkle')];
  const win: ScoringRow = [
    t(isAny ? 'instantAny' : 'instantOnes'),
    alike(isAny ? 3 : 1, dice),
    t('bankWins'),
  ];
  return [...(toxicTwos ? [toxic] : []), ...(instantWin === 'none' ? [] : [win])];
}

export function scoringRows(rules: Rules, words: Translator): ScoringRow[] {
  const own = FACES.filter((face) => face in (rules.faces ?? {}));
  const usual = FACES.filter((face) => !own.includes(face));
  const combinations = OPTION_NAMES.flatMap((name): ScoringRow[] => {
    const option: Option = OPTIONS[name];
    if (option.kind !== 'combination' || !rules[name] || option.example.length > rules.dice) {
      return [];
    }
    return [
      [optionName(name, words), unspoiled(option.example, rules), words.number(+rules[name])],
    ];
  });
  const ownRows = (face: number): ScoringRow[] =>
    FACES.filter((count) => ofAKindPoints(rules, face, count)).flatMap((count) =>
      faceRow(rules, face, count, words),
    );
  return [
    ...[1, 3].flatMap((count) => usual.flatMap((face) => faceRow(rules, face, count, words))),
    ...ofAKindRows(rules, usual, words),
    ...own.flatMap(ownRows),
    ...combinations,
    ...fatefulRows(rules, words),
  ];
}
