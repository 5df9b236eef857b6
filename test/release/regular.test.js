/** A regular player of an earlier release finds all that they had gathered. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, it } from 'node:test';
import { tabOn } from '../support/board-page.js';
import { launchChromium } from '../support/chromium.js';
import { serve } from '../support/server.js';
import { lookAt, TODAY } from './regular.js';
import { recordOn, visit } from './visitor.js';

const { pages, seen, record, storage, code } = JSON.parse(
  readFileSync(new URL('9a71b90/regular.json', import.meta.url), 'utf8'),
);
let site, browser;

// The figures that they saw, under today's labels.
const relabelled = (text) =>
  text
    .replace('Games', 'Games played')
    .replace('Decision Right', 'Kind of puzzle Right')
    .replace('The endgame', 'Near the end')
    .replace('Player 2 2,450 Turn', 'Opponent 2,450 This turn')
    .replace('Points a turn', 'Average points per turn')
    .replace('Turns that farkled', 'Turns lost to a farkle')
    .replace('To be expected', 'With average luck');
seen.training.text = seen.training.text.map(relabelled);

before(async () => ([site, browser] = await Promise.all([serve(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
});

const stored = (page) => page.evaluate((items) => void Object.assign(localStorage, items), storage);

/** On a page that has no board. */
async function imported(page) {
  await visit(page, site, { path: '/blank', body: '' });
  return page.evaluate(
    async (text) => (await import('/dist/portal.min.js')).importBackup(text),
    code,
  );
}

async function assertAllThere(page) {
  for (const [name, body] of Object.entries(pages)) {
    assert.deepEqual(await lookAt(page, site, name, body), seen[name], name);
  }
  assert.deepEqual([await recordOn(page), page.errors], [record, []]);
}

async function freshTab() {
  const page = await tabOn(await browser.createBrowserContext(), TODAY);
  await page.setViewport({ width: 1000, height: 1000 });
  await page.evaluateOnNewDocument(() => (window.late = 600_000));
  await visit(page, site, { path: '/blank', body: '' });
  return page;
}

it('in their browser, and no more after importing their own old code', async () => {
  const page = await freshTab();
  await stored(page);
  await assertAllThere(page);
  const { results, kinds = {} } = await imported(page);
  const gathered = ['sheets', 'attempts', 'answers', 'statistics'].filter((kind) => kinds[kind]);
  assert.deepEqual([results, gathered], [0, []]);
  await assertAllThere(page);
});

it('in a browser whose storage is full', async () => {
  const page = await freshTab();
  await stored(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count++) {
      try {
        localStorage.setItem(count, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await assertAllThere(page);
});

it('in another browser, from their backup code, and is told what came in', async () => {
  const page = await freshTab();
  const { results, kinds } = await imported(page);
  const expected = { sheets: 5, attempts: 3, answers: 5, statistics: 4, seats: 1, waiting: 3 };
  assert.deepEqual([results, { ...kinds, mistakes: 0 }], [2, { ...expected, mistakes: 0 }]);
  await assertAllThere(page);
});
