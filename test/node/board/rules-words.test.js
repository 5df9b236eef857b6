import assert from 'node:assert/strict';
import { it } from 'node:test';
import { scoringRows } from '../../../src/words/scoring-rows.ts';
import { labelSummary, rulesSummary } from '../../../src/words/rules-words.ts';
import { errorText } from '../../../src/words/error-text.ts';
import { translatorFor } from '../../../src/words/languages.ts';
import { checkPlayable, parseReplayCode, parseRules, resolveRules } from '../../../src/engine.ts';
import { rulesLabel } from '../../../src/game/describe-rules.ts';
import { OPTION_NAMES, OPTIONS } from '../../../src/game/rule-options.ts';

const [english, german] = await Promise.all(['en', 'de'].map(translatorFor));
const CODE_NAMES = new RegExp(
  `\\b(${[...OPTION_NAMES, 'true', 'false', 'double', 'add', 'none', 'NaN', 'undefined'].join('|')})\\b|[{}[\\]]`,
);

function otherValues({ kind, standard, range, words, list }) {
  if (kind === 'switch') return [!standard];
  if (kind === 'choice') return list ? [...words, [500, 1000, 1500]] : words;
  if (kind === 'faces') return [{ 1: [100, 200, 0, 0, 0, 0], 6: [0, 0, 600, 1200, 6000, 10_000] }];
  return range ? [range[0], kind === 'count' ? range[1] : 550] : [];
}

it('words a record’s rules in the player’s language', () => {
  assert.equal(
    labelSummary('boxed, threePairs 750, lastTurn false', german),
    'Schachtelspiel · Drei Paare: 750 · Alle bekommen einen letzten Zug: nein',
  );
  assert.equal(
    labelSummary('standard, ofAKind 500/1000/1500', german),
    'Standard · Vier oder mehr Gleiche: 500 / 1.000 / 1.500',
  );
  assert.equal(labelSummary('standard, wildOnes true', german), 'Standard · Hausregeln');
  assert.equal(labelSummary('Friday league', german), 'Friday league');
});

it('words every option alike from rules and from their label, without a code name', () => {
  for (const name of OPTION_NAMES) {
    for (const value of otherValues(OPTIONS[name])) {
      const rules = resolveRules({ [name]: value });
      assert.equal(labelSummary(rulesLabel(rules), german), rulesSummary(rules, german));
      assert.doesNotMatch(rulesSummary(rules, german), CODE_NAMES);
    }
  }
});

it('words refused rules and replays in German, without a code name', async () => {
  const rules = [
    'pokr',
    'boxd',
    '{',
    'target: 5, target: 6',
    'treePairs: 750',
    'ofAKind: [1, 2, 3]',
    'minBank: 9000',
    'preset: simple, minBank: 1500, farklePenalty: 1000',
    'exactTarget: true, rounds: 5',
    'equalTurns: true, lastTurn: false',
    '{"faces": {"2": [50]}}',
    '{"faces": {"5": [0, 0, 500, 0, 0, 0]}, "exactTarget": true}',
    ...OPTION_NAMES.map((name) => `${name}: 77`),
  ];
  const replays = [
    '',
    'FARKLE1.abc',
    'FARKLE1.abc.00000000',
    'FARKLE9.a',
    '{"a":1}',
    'x'.repeat(200_001),
  ];
  const attempts = [
    ...rules.map((text) => async () => checkPlayable(parseRules(text))),
    ...replays.map((text) => () => parseReplayCode(text)),
  ];
  for (const attempt of attempts) {
    await assert.rejects(attempt, (error) => {
      assert.doesNotMatch(errorText(error, german), CODE_NAMES);
      assert.doesNotMatch(errorText(error, german), /\b(the|is|must|of|got)\b/i);
      return true;
    });
  }
});

it('lists the dice of a kind that score more when split', () => {
  const splits = (rules) =>
    scoringRows(resolveRules(rules), english).filter(([name]) => name.includes('counted'));
  assert.deepEqual(splits('standard'), [
    ['4 dice showing 1, counted as 1,000 + 100', [1, 1, 1, 1], '1,100'],
  ]);
  assert.deepEqual(splits({ ofAKind: [1200, 2000, 1500] }), [
    ['6 dice showing 1, counted as 2,000 + 100', [1, 1, 1, 1, 1, 1], '2,100'],
    ['6 dice showing 5, counted as 2,000 + 50', [5, 5, 5, 5, 5, 5], '2,050'],
  ]);
  assert.deepEqual(splits('doubling'), []);
});

it('lists a face’s own points, and shows no combination that toxic twos would spoil', () => {
  const rules = {
    faces: { 6: [0, 50, 600, 0, 6000, 0] },
    toxicTwos: true,
    fourAndPair: 1500,
    instantWin: 'ones',
  };
  const rows = scoringRows(resolveRules(rules), english).map(
    ([, dice, worth]) => `${dice.join('')} ${worth}`,
  );
  assert.deepEqual(
    rows.filter((row) => row.startsWith('6')),
    ['66 50', '666 600', '66666 6,000'],
  );
  assert.deepEqual(
    rows.filter((row) => row.includes('2222')),
    ['2222 Farkle!'],
  );
  assert.deepEqual(
    rows.filter((row) => row.startsWith('111111')),
    ['111111 Wins the game'],
  );
});
