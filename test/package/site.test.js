/** The built demo under a sub-path, and the snippets that its embed page gives. */

import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, it } from 'node:test';
import { packageJson } from '../../scripts/package-json.js';
import { root } from '../../scripts/run.js';
import { button, press, sees, until } from '../support/controls.js';
import { serve } from '../support/server.js';
import { actionsOn, playOpening } from './opening.js';
import { INSECURE_HOST, useVisit } from './visit.js';

const visit = useVisit();
const PAGES = readdirSync(join(root, 'site')).filter((name) => name.endsWith('.html'));
let base;

// The whole project is served, which puts the demo at /site/.
beforeEach(async (context) => {
  const host = await serve();
  context.after(host.close);
  base = `${host.origin}/site/`;
});

describe('under a sub-path', () => {
  for (const name of PAGES) {
    it(`${name} finds all that it loads and links to there`, async () => {
      const { page } = visit;
      const strays = [];
      page.on('response', (response) => {
        const isInside = response.url().startsWith(base) || /^(blob|data):/.test(response.url());
        if (!isInside || response.status() >= 400) strays.push(response.url());
      });
      await page.goto(base + name, { waitUntil: 'networkidle0' });
      if (await page.$('farkle-board')) {
        await press(page, /^Settings/);
        await button(page, /^Close/);
      }
      const links = await page.$$eval('a[href]', (links) => links.map(({ href }) => href));
      for (const link of links.filter((link) => new URL(link).origin === new URL(base).origin)) {
        if (!link.startsWith(base) || !(await fetch(link)).ok) strays.push(link);
      }
      assert.deepEqual(strays, []);
    });
  }
});

describe('the embed page', () => {
  const field = (name, role) => visit.page.locator(`::-p-aria([name="${name}"][role="${role}"])`);
  const NAME = `O'Neil "<b>" &amp; Co`;

  async function type(name, role, text) {
    await field(name, role).click();
    await visit.page.keyboard.type(text);
    await visit.page.keyboard.press('Tab');
  }

  async function setUp() {
    await visit.page.goto(`${base}embed.html`);
    await field('Level', 'combobox').fill('expert');
    await field('First to roll', 'combobox').fill('computer');
    await field('Speed', 'combobox').fill('instant');
    await type('Seed', 'textbox', 'oak');
    await type('Players', 'textbox', `${NAME}, computer`);
  }

  async function copied(name) {
    const { page } = visit;
    const permissions = ['clipboard-read', 'clipboard-sanitized-write'];
    await page.browserContext().overridePermissions(new URL(base).origin, permissions);
    await press(page, name);
    await page.waitForSelector('::-p-text(Copied.)');
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    assert.ok(snippet.includes(`farkle-board@${packageJson.version}/`));
    return snippet;
  }

  it('plays what the form says, and gives a script tag that plays the same', async () => {
    await setUp();
    await playOpening(visit.page);
    const snippet = await copied(/^Copy the script tag/);
    const cdn = `https://cdn.jsdelivr.net/npm/farkle-board@${packageJson.version}`;
    assert.ok(snippet.includes(cdn));
    await visit.open(snippet.replace(cdn, visit.cdn.origin), { head: '' });
    await playOpening(visit.page);
    await sees(visit.page, new RegExp(NAME));
    assert.match(
      await visit.page.$eval('farkle-board', (board) => board.textContent),
      /needs JavaScript/,
    );
  });

  it('gives an iframe that plays the same, and has room for the board at any width', async () => {
    await setUp();
    await visit.open(await copied(/^Copy the iframe/), { head: '' });
    const frame = await visit.page.waitForFrame((frame) => frame.url().includes('dist/embed.html'));
    await playOpening(frame);
    await sees(frame, new RegExp(NAME));
    assert.equal(await visit.page.$eval('a', ({ href }) => href), frame.url());
    for (const width of [320, 400, 600, 640, 760, 1200]) {
      await visit.page.setViewport({ width, height: 900 });
      await until('the new width', () =>
        frame.evaluate((width) => innerWidth === width - 16, width),
      );
      const [needed, given] = await frame.evaluate(() => [document.body.offsetHeight, innerHeight]);
      assert.ok(needed <= given, `at ${width} px the board needs ${needed} px`);
    }
  });

  it('has a field for every attribute but table-url', async () => {
    const manifest = JSON.parse(readFileSync(join(root, packageJson.customElements), 'utf8'));
    const attributes = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
    await visit.page.goto(`${base}embed.html`);
    const fields = await visit.page.$$eval('form [name]', (all) => all.map(({ name }) => name));
    assert.deepEqual(new Set([...fields, 'table-url']), new Set(attributes));
  });

  it('follows typing, and takes the first press on the board after it', async () => {
    const { page } = visit;
    await page.goto(`${base}embed.html`);
    await field('Players', 'textbox').click();
    await page.keyboard.type('Ann, Bo');
    await sees(page, /Ann\W*0\W*Bo/);
    await press(page, /^Roll/);
    assert.equal((await actionsOn(page)).length, 1);
  });

  it('says what is wrong with a value', async () => {
    await visit.page.goto(`${base}embed.html`);
    await type('Players', 'textbox', 'computer:wizard');
    await visit.page.waitForSelector('form [role=alert]::-p-text(wizard)');
  });

  it('selects the snippet where there is no clipboard', async () => {
    await visit.page.goto(`${base.replace('127.0.0.1', INSECURE_HOST)}embed.html`);
    await press(visit.page, /^Copy the script tag/);
    assert.match(
      await visit.page.evaluate(() => `${getSelection()}`),
      /^<script[^]+<\/farkle-board>$/,
    );
  });
});
