/** What a visitor first meets on the demo's pages. */

import assert from 'node:assert/strict';
import { after, afterEach, before, beforeEach, it } from 'node:test';
import { started } from '../support/board-page.js';
import { launchChromium, newTab } from '../support/chromium.js';
import { press } from '../support/controls.js';
import { pageWith, serve } from '../support/server.js';

let browser, site, page;

async function open(path) {
  await page.goto(`${site.origin}/site/${path}`);
  await started(page);
}

const opponent = () => page.evaluate(() => window.board.game.setup.seats[1].level);

before(async () => ([browser, site] = await Promise.all([launchChromium(), serve()])));
beforeEach(async () => (page = await newTab(await browser.createBrowserContext())));
afterEach(async () => {
  await page.browserContext().close();
  assert.deepEqual(page.errors, []);
});
after(async () => {
  site.close();
  await browser.close();
});

it('Guide and Embed open on their heading and purpose, and fit a narrow phone', async () => {
  await page.setViewport({ width: 320, height: 560 });
  for (const path of ['guide.html', 'embed.html']) {
    await open(path);
    const [lead, board] = await Promise.all(
      ['h1 + .lead', 'farkle-board'].map(async (one) => (await page.$(one)).boundingBox()),
    );
    assert.ok(lead.y + lead.height < Math.min(560, board.y), path);
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320, path);
  }
});

it('a newcomer meets Medium, and still does after a reload', async () => {
  await open('');
  assert.equal(await opponent(), 'medium');
  await press(page, /^Roll/);
  const id = await page.evaluate(() => window.board.game.id);
  await open('');
  assert.deepEqual(
    [await page.evaluate(() => window.board.game.id), await opponent()],
    [id, 'medium'],
  );
});

it('a visitor from when the first board was Expert finds their game and their own choice', async () => {
  const earlier = '<farkle-board id="classic" level="expert" practice statistics></farkle-board>';
  site.routes.set(
    '/site/',
    pageWith(earlier, '<script type="module" src="dist/farkle-board.min.js"></script>'),
  );
  await open('');
  await press(page, /^Roll/);
  const id = await page.evaluate(() => window.board.game.id);
  site.routes.clear();

  // The choice is written as docs/formats.md describes it, on a page without a board.
  await page.goto(`${site.origin}/site/icon.svg`);
  await page.evaluate(() => {
    const name = Object.keys(localStorage).find((one) => one.includes(':farkle-board:'));
    const entry = JSON.parse(localStorage[name]);
    entry.data.settings.level = 'hard';
    localStorage[name] = JSON.stringify(entry);
  });
  await open('');
  assert.equal(await page.evaluate(() => window.board.game.id), id);
  await page.evaluate(() => window.board.newGame());
  assert.equal(await opponent(), 'hard');
});
