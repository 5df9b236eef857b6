import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { readPoints } from '../../../src/words/read-points.ts';
import { addLanguage, translatorFor } from '../../../src/words/languages.ts';
import { Translator } from '../../../src/words/translator.ts';
import { CATALOGUES, ENGLISH, formsOf } from '../../support/languages.js';

const placeholders = (text) => [...new Set(text.match(/{\w+}/g))].sort();
const COUNTS = Array.from({ length: 200 }, (_, count) => count + 1);

it('there are twelve languages', () => {
  assert.equal(Object.keys(CATALOGUES).join(' '), 'de fr es cs nl pl pt ru ja zh-Hans ar');
});

for (const [tag, messages] of Object.entries(CATALOGUES)) {
  describe(tag, () => {
    const plurals = new Intl.PluralRules(tag);
    const categories = plurals.resolvedOptions().pluralCategories;
    const each = (check) => {
      for (const [key, english] of Object.entries(ENGLISH)) {
        check(key, formsOf(messages[key]), formsOf(english));
      }
    };

    it('has every message, with its placeholders and its form for "you"', () => {
      assert.deepEqual(Object.keys(messages).sort(), Object.keys(ENGLISH).sort());
      each((key, forms, english) => {
        const known = placeholders(english.other);
        assert.deepEqual(placeholders(forms.other), known, key);
        const strays = placeholders(Object.values(forms).join()).filter(
          (one) => !known.includes(one),
        );
        assert.deepEqual(strays, [], key);
        assert.equal('you' in forms, 'you' in english, key);
      });
    });

    it('has only its own plural categories, and says the number wherever one covers several', () => {
      each((key, forms, english) => {
        for (const [name, text] of Object.entries(forms)) {
          const category = name.replace(/^you-?/, '') || 'other';
          assert.ok(categories.includes(category), `${key} has the form ${name}`);
          const covered = COUNTS.filter((count) => plurals.select(count) === category);
          if (english.one && covered.length > 1) assert.match(text, /{count}/, `${key} ${name}`);
        }
      });
    });

    it('has no English sentence', () => {
      each((key, { other }, english) => {
        const words = english.other.replace(/{\w+}/g, '').match(/[a-z]{2,}/gi) ?? [];
        if (words.length > 2) assert.notEqual(other, english.other, key);
      });
    });
  });
}

it('picks a plural by the count or else the points, also together with "you"', async () => {
  const banked = { you: 'you', 'you-few': 'you few', few: 'few', other: 'other' };
  const { t } = new Translator('pl', { banked });
  assert.deepEqual(
    [2, 5].flatMap((points) => [true, false].map((you) => t('banked', { you, points }))),
    ['you few', 'few', 'you', 'other'],
  );
  const russian = await translatorFor('ru');
  const days = (count) => russian.t('dailyStreak', { count }).split(' ').at(1);
  assert.deepEqual([1, 2, 5, 21].map(days), ['день', 'дня', 'дней', 'день']);
});

it('gives Simplified Chinese to the tags that are written in it, under a host’s own words', async () => {
  const shown = async (tag) => (await translatorFor(tag)).t('roll');
  const { roll } = CATALOGUES['zh-Hans'];
  const tags = ['zh', 'zh-CN', 'zh_sg', 'zh-Hans-HK', 'zh-TW'];
  assert.deepEqual(await Promise.all(tags.map(shown)), [roll, roll, roll, roll, 'Roll']);
  addLanguage('zh', { roll: '扔' });
  assert.equal(await shown('zh-Hans'), '扔');
});

it('finds an added language under any spelling of its tag, and takes "und" for English', async () => {
  for (const tag of ['tl', 'iw', 'it_CH', ' FI ']) {
    addLanguage(tag, { roll: tag });
    assert.equal((await translatorFor(tag)).t('roll'), tag);
  }
  addLanguage('not a tag', { roll: 'never' });
  const { lang, t } = await translatorFor('und');
  assert.deepEqual([lang, t('roll')], ['en', 'Roll']);
});

it('warns of an added message that cannot be shown, and keeps the one before it', async (t) => {
  const warn = t.mock.method(console, 'warn', () => {});
  addLanguage('de-LU', { bank: 'Schreiwen', roll: 5, toRoll: { you: 'Du.' }, hint: null });
  addLanguage('de-LU', async () => ({ default: { undo: 'Zeréck' } }));
  const [own, german] = [await translatorFor('de-LU'), await translatorFor('de')];
  assert.equal(own.t('bank'), 'Schreiwen');
  for (const key of ['roll', 'toRoll', 'hint']) assert.equal(own.t(key), german.t(key));
  const named = warn.mock.calls.map(({ arguments: [text] }) => /message (\w+) must/.exec(text)[1]);
  assert.deepEqual(named, ['roll', 'toRoll', 'hint', 'default']);
});

it('reads points as each language writes them', () => {
  for (const tag of [...Object.keys(CATALOGUES), 'ar-EG', 'fa']) {
    assert.equal(readPoints(new Translator(tag).number(12_950)), 12_950, tag);
  }
});
