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
  // As GitHub Pages does, so that other sites may load the script.
  host.headers['access-control-allow-origin'] = '*';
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
      if (name === 'portal.html') await page.click('.game-card');
      const [first, next] =
        name === 'advisor.html' ? [/^Find my best/, /^Start the game/] : [/^Settings/, /^Close/];
      await press(page, first);
      await button(page, next);
      const links = await page.$$eval('a[href]', (links) => links.map(({ href }) => href));
      for (const link of links.filter((link) => new URL(link).origin === new URL(base).origin)) {
        if (!link.startsWith(base) || !(await fetch(link)).ok) strays.push(link);
      }
      assert.deepEqual(strays, []);
    });
  }
});

/** What the browser paints at a point of the window, as red, green and blue. */
async function colourAt(page, x, y) {
  const png = await page.screenshot({ encoding: 'base64' });
  return page.evaluate(
    async (url, at) => {
      const context = new OffscreenCanvas(innerWidth, innerHeight).getContext('2d');
      context.drawImage(await createImageBitmap(await (await fetch(url)).blob()), 0, 0);
      return [...context.getImageData(...at, 1, 1).data.slice(0, 3)];
    },
    `data:image/png;base64,${png}`,
    [x, y],
  );
}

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
    await visit.page.click('summary');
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
    return snippet;
  }

  it('plays what the form says, and gives a script tag that plays the same', async () => {
    await setUp();
    await playOpening(visit.page);
    const snippet = await copied(/^Copy the script tag/);
    await visit.open(snippet, { head: '' });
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
    assert.ok(frame.url().includes(`farkle-board@${packageJson.version}/`));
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

  it('has a field for every attribute that needs nothing on a server', async () => {
    const manifest = JSON.parse(readFileSync(join(root, packageJson.customElements), 'utf8'));
    const attributes = manifest.modules[0].declarations[0].attributes.map(({ name }) => name);
    await visit.page.goto(`${base}embed.html`);
    const fields = await visit.page.$$eval('form [name]', (all) => all.map(({ name }) => name));
    const served = ['table-url', 'server', 'room', 'my-seats'];
    // The guide's calculator writes the snippet for a position.
    assert.deepEqual(new Set([...fields, ...served, 'position']), new Set(attributes));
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

  it('copies nothing while a value is wrong, even one that has just been typed', async () => {
    const { page } = visit;
    await page.goto(`${base}embed.html`);
    await copied(/^Copy the script tag/);
    await field('Players', 'textbox').click();
    await page.keyboard.type('computer:wizard');
    await page.$eval('[data-copies=iframe-snippet]', (copy) => copy.click());
    await page.waitForSelector('[role=status]::-p-text(Not copied)');
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^<script/);
    assert.doesNotMatch(await page.$eval('#iframe-snippet', (code) => code.textContent), /iframe/);
  });

  it('offers the presets by the names that players see', async () => {
    await visit.page.goto(`${base}embed.html`);
    await field('Rules', 'combobox').click();
    await visit.page.keyboard.type('Ten r\n');
    assert.match(await copied(/^Copy the script tag/), /<farkle-board rules="tenRounds">/);
  });

  async function typeHouseRules(text) {
    await visit.page.goto(`${base}embed.html`);
    await field('Rules', 'combobox').fill('house');
    await field('House rules, as JSON', 'textbox').click({ count: 3 });
    await visit.page.keyboard.sendCharacter(text);
  }

  it('takes a preset’s shown name in house rules, in any case', async () => {
    await typeHouseRules('{"preset": "BOXED Game", "target": 3000}');
    assert.match(
      await copied(/^Copy the script tag/),
      /rules='{"preset": "boxed", "target": 3000}'/,
    );
  });

  it('copies no bad rules, however late the board’s reader of rules arrives', async () => {
    const { page } = visit;
    for (const rules of ['Boxd', '{"target": 70}', '{"target": ']) {
      await typeHouseRules(rules);
      await page.emulateNetworkConditions({ download: -1, upload: -1, latency: 300 });
      await page.$eval('[data-copies=script-snippet]', (copy) => copy.click());
      await page.waitForSelector('[role=status]::-p-text(Not copied)');
      assert.doesNotMatch(await page.$eval('#script-snippet', (code) => code.textContent), /</);
      await page.emulateNetworkConditions(null);
    }
  });

  it('takes over what is chosen on the board itself', async () => {
    const { page } = visit;
    const choose = (changes) =>
      page.$eval(
        'farkle-board',
        (board, detail) =>
          board.dispatchEvent(new CustomEvent('farkle-settings', { detail, bubbles: true })),
        { changes },
      );
    const seats = [{}, { level: 'computer' }];
    await page.goto(`${base}embed.html`);
    await press(page, /^Roll/);
    await choose({ speed: 'fast', rules: 'tavern', players: [...seats, { name: 'Cy, Di' }] });
    await page.waitForSelector('#problem::-p-text(cannot hold)');
    await choose({ players: [...seats, { name: 'Cy' }], firstPlayer: 3 });
    assert.match(
      await copied(/^Copy the script tag/),
      /<farkle-board first-player="3" rules="tavern" players="human, computer, Cy" speed="fast">/,
    );
    await choose({ rules: '{"preset":"tavern","target":2000}' });
    assert.match(await copied(/^Copy the script tag/), /rules='{"preset":"tavern","target":2000}'/);
    assert.ok((await actionsOn(page)).length > 0);
  });

  it('gives an iframe that a page of any colour scheme shows through', async () => {
    const { page } = visit;
    await page.goto(`${base}embed.html`);
    const snippet = await copied(/^Copy the iframe/);
    const stripped = snippet
      .replace(/style="[^"]*"/, '')
      .replace('.html', '.html?color-scheme=dark');
    const hosts = [
      ...['normal', 'dark', 'light dark'].map((scheme) => [scheme, snippet]),
      ['dark', stripped],
    ];
    for (const [scheme, markup] of hosts) {
      const head = `<style>:root { color-scheme: ${scheme}; background: #f0f }</style>`;
      await visit.open(markup, { head });
      const frame = await page.waitForFrame((one) => one.url().includes('dist/embed.html'));
      await button(frame, /^Roll/);
      await frame.$eval('farkle-board', (board) => (board.hidden = true));
      for (const value of ['light', 'dark']) {
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
        assert.deepEqual(
          await colourAt(page, 200, 200),
          [255, 0, 255],
          `${scheme} on a ${value} system`,
        );
      }
    }
  });

  it('gives an iframe that may copy and save the backup, from another origin', async () => {
    const { page } = visit;
    await page.goto(`${base}embed.html`);
    await visit.open(await copied(/^Copy the iframe/), { head: '' });
    await page.browserContext().clearPermissionOverrides();
    const frame = await page.waitForFrame((one) => one.url().includes('dist/embed.html'));
    await press(frame, /^Settings/);
    await frame.locator('::-p-aria(Backup)').click();
    await press(frame, /^Copy code/);
    await until('the copy', () => frame.$('::-p-text(Copied.)'));

    const session = await page.browser().target().createCDPSession();
    const browserContextId = page.browserContext().id;
    await session.send('Browser.setDownloadBehavior', {
      behavior: 'deny',
      browserContextId,
      eventsEnabled: true,
    });
    let download;
    session.on('Browser.downloadWillBegin', (event) => (download = event));
    await press(frame, /^Save as file/);
    await until('the download', () => download);
  });

  it('gives an iframe that may print, share and keep the screen awake, from another origin', async () => {
    const { page } = visit;
    await page.goto(`${base}embed.html`);
    const snippet = await copied(/^Copy the iframe/);
    await page.browserContext().clearPermissionOverrides();
    async function grantedBy(markup) {
      await visit.open(markup, { head: '' });
      const frame = await page.waitForFrame((one) => one.url().includes('dist/embed.html'));
      await button(frame, /^Roll/);
      return frame.evaluate(() => {
        // The scorepad prints from a frame of its own.
        const paper = document.body.appendChild(document.createElement('iframe')).contentWindow;
        let prints = false;
        paper.onbeforeprint = () => (prints = true);
        paper.print();
        return [prints, document.featurePolicy.allowsFeature('screen-wake-lock')];
      });
    }
    assert.deepEqual(await grantedBy(snippet), [true, true]);
    assert.deepEqual(await grantedBy(snippet.replace(/allow-modals|allow="[^"]*"/g, '')), [
      false,
      false,
    ]);
    // Chromium on Linux cannot share.
    assert.match(snippet, /allow="[^"]*\bweb-share\b/);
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
