/** The built board in a browser: a visitor of the release returns, and a host finds its hooks. */

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { launchChromium, newTab } from '../support/chromium.js';
import { press, until } from '../support/controls.js';
import { serve } from '../support/server.js';
import { missing, releasedJson } from './released.js';
import { LEVEL_NAMES } from '../../dist/engine.min.js';
import { control, gamesOn, openSettings, playOn, recordOn, selectionOn, visit } from './visitor.js';

const { visits, record, storage } = releasedJson('visitor.json');
const { elements } = releasedJson('names.json');
let site, browser;

before(async () => ([site, browser] = await Promise.all([serve(), launchChromium()])));
after(async () => {
  await browser.close();
  site.close();
});

async function freshTab() {
  const page = await newTab(await browser.createBrowserContext());
  await page.setViewport({ width: 1000, height: 1000 });
  return page;
}

/** `value` without the fields that have been added since `released`. */
function asReleased(value, released) {
  if (Array.isArray(value)) return value.map((item, index) => asReleased(item, released?.[index]));
  if (Object(value) !== value || Object(released) !== released) return value;
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, asReleased(value[key], released[key])]),
  );
}

const assertAsReleased = (value, released) =>
  assert.deepEqual(asReleased(value, released), released);

async function eventsOn(page, type) {
  const events = await page.evaluate(() => window.events);
  return events.filter((event) => event.type === type).map(({ detail }) => detail);
}

describe('a visitor of the release finds', () => {
  let page;
  before(async () => {
    page = await freshTab();
    await visit(page, site, { path: '/blank', body: '' });
    await page.evaluate((items) => void Object.assign(localStorage, items), storage);
  });

  // The second round shows that opening one page has cost no other its game.
  for (const round of ['', ', once more']) {
    for (const one of visits) {
      it(`at ${one.path}, ${one.what}${round}`, async () => {
        await visit(page, site, one);
        assertAsReleased(await gamesOn(page), one.games);
        await until(
          'the selection',
          async () => `${await selectionOn(page)}` === `${one.selection}`,
        );
        const starts = await eventsOn(page, 'farkle-start');
        assert.deepEqual(
          starts.map(({ resumed }) => resumed),
          one.games.map(() => true),
        );
        assert.deepEqual([await eventsOn(page, 'farkle-end'), page.errors], [[], []]);
      });
    }
  }

  it('the record', async () => assertAsReleased(await recordOn(page), record));

  it('the record and the backup in the portal’s elements, with their parts and properties', async () => {
    const body = `<script type="module" src="/dist/portal.min.js"></script>
      <game-record game="farkle"></game-record><game-backup></game-backup>`;
    await visit(page, site, { path: '/portal', body });
    for (const tag of ['game-record', 'game-backup']) {
      await page.evaluate(watchHooks, tag);
      await assertHooks(page, tag);
    }
  });

  it('the settings, in the panel and in the next game', async () => {
    const one = visits.find(({ choices }) => choices);
    await visit(page, site, one);
    await page.$eval('farkle-board', (board) => board.newGame());
    const { rules, seats } = one.games[0].setup;
    assertAsReleased((await gamesOn(page))[0].setup, { rules, seats });
    for (const [role, name] of one.choices) {
      await page.keyboard.press('Escape');
      await press(page, LEVEL_NAMES.includes(name.toLowerCase()) ? /^New game/ : /^Settings/);
      const root = await control(page, role, name);
      assert.equal((await page.accessibility.snapshot({ root })).checked, true, name);
    }
  });

  it('that a game goes on to its end, with its hint counted, and into the record', async () => {
    const one = visits.find(({ hints }) => hints);
    await visit(page, site, one);
    await playOn(page);
    const ends = await eventsOn(page, 'farkle-end');
    assertAsReleased(ends, [{ gameId: one.games[0].id, hintsUsed: one.hints }]);
    await until('the result', async () =>
      (await recordOn(page)).some(({ results }) =>
        results.some(({ id }) => id === one.games[0].id),
      ),
    );
  });
});

/** Runs in a page: notes the parts that are drawn, and the properties that styles read, as they come. */
function watchHooks(tag) {
  const { shadowRoot } = document.querySelector(tag);
  const parts = new Set();
  const note = () => {
    for (const { part } of shadowRoot.querySelectorAll('[part]'))
      part.forEach((name) => parts.add(name));
  };
  new MutationObserver(note).observe(shadowRoot, {
    subtree: true,
    childList: true,
    attributes: true,
  });
  note();
  window.hooks = () => {
    const sheets = [...shadowRoot.adoptedStyleSheets, ...shadowRoot.styleSheets];
    const css = sheets.flatMap((sheet) => [...sheet.cssRules]).map((rule) => rule.cssText);
    return { parts: [...parts], properties: css.join().match(/(?<=var\(\s*)--[\w-]+/g) };
  };
}

async function assertHooks(page, tag) {
  const { parts, properties } = await page.evaluate(() => window.hooks());
  assert.deepEqual(missing(elements[tag].cssParts, parts), []);
  assert.deepEqual(missing(elements[tag].cssProperties, properties), []);
}

it('a whole game shows every released attribute, event, part and CSS property at work', async () => {
  const released = elements['farkle-board'];
  const page = await freshTab();
  // A full storage brings a notice, and the unusable level an error.
  const body = `<script>Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); };</script>
    <farkle-board seed="a" speed="instant" level="wizard" rules="tavern"></farkle-board>`;
  await visit(page, site, { path: '/', body });
  await page.evaluate(watchHooks, 'farkle-board');
  await page.$eval('farkle-board', (board) => (board.roll(), board.hint()));
  await playOn(page);
  await until('the result’s banner', () => page.$('farkle-board >>> [part~=banner]'));
  await openSettings(page);

  const observed = await page.$eval(
    'farkle-board',
    (board) => board.constructor.observedAttributes,
  );
  const fired = await page.evaluate(() => window.events.map(({ type }) => type));
  // Any element has `lang`, which the board follows up the tree.
  assert.deepEqual(missing(released.attributes, [...observed, 'lang']), []);
  assert.deepEqual(missing(released.events, fired), []);
  await assertHooks(page, 'farkle-board');
});
