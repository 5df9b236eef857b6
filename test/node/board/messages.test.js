import assert from 'node:assert/strict';
import { test } from 'node:test';
import { PANELS_ENGLISH } from '../../../src/board/i18n/english-panels.ts';
import { PLAY_ENGLISH } from '../../../src/board/i18n/english-play.ts';
import { REVIEW_ENGLISH } from '../../../src/board/i18n/english-review.ts';
import { ENGLISH } from '../../../src/board/i18n/english.ts';
import { FRENCH } from '../../../src/board/i18n/french.ts';
import { GERMAN } from '../../../src/board/i18n/german.ts';
import { SPANISH } from '../../../src/board/i18n/spanish.ts';

const PARTS = [ENGLISH, PLAY_ENGLISH, PANELS_ENGLISH, REVIEW_ENGLISH];

/** Each message's forms, and the placeholders of its general form. */
function shapes(messages) {
  const shape = (message) => [
    typeof message === 'string' ? [] : Object.keys(message).sort(),
    (message.other ?? message).match(/{\w+}/g)?.sort(),
  ];
  return Object.fromEntries(
    Object.entries(messages).map(([key, message]) => [key, shape(message)]),
  );
}

test('no two parts of the English use one key', () => {
  const keys = PARTS.flatMap(Object.keys);
  assert.deepEqual(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    [],
  );
});

for (const [name, messages] of Object.entries({ GERMAN, FRENCH, SPANISH })) {
  test(`${name} has every message, with the same forms and placeholders`, () => {
    assert.deepEqual(shapes(messages), shapes(Object.assign({}, ...PARTS)));
  });
}
