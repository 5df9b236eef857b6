/** The demo as an app: installed, without a network, and across a deploy. */

import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { cp, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, before, it } from 'node:test';
import { promisify } from 'node:util';
import { writeWorker } from '../../scripts/build-offline.js';
import { root } from '../../scripts/run.js';
import { gameOf, play, started, until, untilSaved } from '../support/board-page.js';
import { launchChromium, newTab } from '../support/chromium.js';
import { button, press } from '../support/controls.js';
import { SLOW } from '../support/extent.js';
import { PARTS, partsOf } from '../support/parts.js';
import { seedWith } from '../support/seeds.js';
import { serve } from '../support/server.js';

const SEED = seedWith('15....');
let browser;

before(async () => (browser = await launchChromium()));
after(() => browser.close());

async function temporaryFolder(context) {
  const folder = await mkdtemp(join(tmpdir(), 'farkle-offline-'));
  context.after(() => rm(folder, { recursive: true }));
  return folder;
}

/** Serves a folder, opens one page of it, and waits until the worker has taken that page over. */
async function visitOnce(context, folder, path, profile) {
  const site = await serve(folder, { offline: true });
  context.after(site.close);
  if (!profile) {
    profile = await browser.createBrowserContext();
    context.after(() => profile.close());
  }
  const open = async (address = '') => {
    const page = await newTab(profile);
    await page.setViewport({ width: 900, height: 800 });
    // With the browser's own cache off, only the worker can answer for a server that is gone.
    await page.setCacheEnabled(false);
    await page.goto(`${site.origin}${path}${address}`);
    await started(page);
    return page;
  };
  const page = await open();
  await until(page, () => navigator.serviceWorker.controller?.state === 'activated');
  return { site, page, open };
}

/** Starts a game whose first roll scores, and lists in `troubles` what the board reports. */
async function rollKnownDice(page, attributes = {}) {
  await page.evaluate(
    (all) => {
      window.troubles = [];
      addEventListener('farkle-error', ({ detail }) => window.troubles.push(detail.message));
      for (const [name, value] of Object.entries(all)) window.board.setAttribute(name, value);
    },
    { seed: SEED, level: 'expert', speed: 'instant', ...attributes },
  );
  await until(page, (seed) => window.board.game.setup.seed === seed, SEED);
  await press(page, /^Roll/);
}

async function assertUntroubled(page) {
  assert.doesNotMatch(
    await page.evaluate(() => window.board.shadowRoot.textContent),
    /could not load|Medium for/,
  );
  assert.deepEqual([...(await page.evaluate(() => window.troubles)), ...page.errors], []);
}

async function takeHintAndPlay(page, turns) {
  await page.evaluate(() =>
    addEventListener('farkle-hint', ({ detail }) => (window.hinted = detail.move)),
  );
  await press(page, /^Hint/);
  await until(page, () => window.hinted?.exact);
  await play(page, turns);
  await assertUntroubled(page);
}

async function openEveryTab(page) {
  for (const tool of [/^Rules/, /^Settings/]) {
    await press(page, tool);
    await button(page, /^Close/);
    for (const tab of await page.$$('::-p-aria([role="tab"])')) await tab.click();
    await press(page, /^Close/);
  }
}

it('plays Expert, keeps score and opens every panel after one visit, from a subfolder', async (t) => {
  const { site, page: first, open } = await visitOnce(t, root, '/site/');
  await first.close();
  site.close();
  await assert.rejects(fetch(site.origin));

  const page = await open('?from=a-link');
  await rollKnownDice(page);
  await takeHintAndPlay(page, 4);
  await openEveryTab(page);
  await play(page);
  await press(page, /^Review game/);
  await until(page, () => window.board.shadowRoot.querySelector('.chart'));
  await press(page, /^Close/);
  await page.evaluate(() => (window.board.lang = 'de'));
  await button(page, /^Optionen/);
  await assertUntroubled(page);

  const pad = await open('scorepad.html');
  for (const name of [/^Start the game/, /^8$/, /^00$/, /^Bank/]) await press(pad, name);
  await until(pad, () => window.board.game.scores[0] === 800);

  for (const name of ['guide.html', 'portal.html', 'embed.html']) {
    assert.deepEqual((await open(name)).errors, [], name);
  }

  const house = await open();
  await rollKnownDice(house, { rules: '{"target":1000}', 'storage-key': 'none' });
  await takeHintAndPlay(house, 2);
});

it(
  'keeps every part, language and table, but no maps, sources or other requests',
  SLOW,
  async (t) => {
    const { site, page } = await visitOnce(t, root, '/site/');
    const kept = await page.evaluate(async () => {
      const requests = await (await caches.open((await caches.keys())[0])).keys();
      return requests.map(({ url }) => new URL(url).pathname);
    });
    const wanted = (await readdir(join(root, 'site', 'dist'), { recursive: true }))
      .filter((name) => /\.(js|bin)$/.test(name))
      .map((name) => `/site/dist/${name.replaceAll('\\', '/')}`);
    assert.ok(wanted.includes('/site/dist/table/standard.bin'));
    assert.deepEqual(
      wanted.filter((path) => !kept.includes(path)),
      [],
    );
    assert.deepEqual(
      kept.filter((path) => /\.(map|ts)$|@/.test(path)),
      [],
    );

    const ask = () => page.evaluate(async () => (await fetch('rooms/health')).text());
    for (const answer of ['first', 'second']) {
      site.routes.set('/site/rooms/health', answer);
      assert.equal(await ask(), answer);
    }
  },
);

it('can be installed', SLOW, async (t) => {
  // Nothing installs from a private window, which any other profile is.
  const { page } = await visitOnce(t, root, '/site/', browser);
  const session = await page.createCDPSession();
  assert.deepEqual((await session.send('Page.getAppManifest')).errors, []);
  assert.deepEqual(await session.send('Page.getInstallabilityErrors'), {
    installabilityErrors: [],
  });
});

/** Replaces the site by a version whose parts all have other names, and whose title is `title`. */
async function deploy(folder, title) {
  const dist = join(folder, 'dist');
  const parts = new RegExp(PARTS.map((path) => basename(path)).join('|'), 'g');
  const renamed = (text) => text.replace(parts, (name) => name.replace(/js$/, `${title}.js`));
  for (const name of await readdir(dist, { recursive: true })) {
    if (!name.endsWith('.js')) continue;
    await writeFile(join(dist, name), renamed(await readFile(join(dist, name), 'utf8')));
    await rename(join(dist, name), join(dist, renamed(name)));
  }
  const home = join(folder, 'index.html');
  await writeFile(home, (await readFile(home, 'utf8')).replace(/(?<=<title>)[^<]+/, title));
  await writeWorker(folder);
}

/** A copy of the site whose first board has known dice, in a game that has begun. */
async function gameOnCopy(context) {
  const folder = await temporaryFolder(context);
  const filter = (path) => !/(\.map|[\\/]site[\\/](src|farkle-board@.*))$/.test(path);
  await cp(join(root, 'site'), folder, { recursive: true, filter });
  const home = join(folder, 'index.html');
  const tag = `<farkle-board seed="${SEED}" speed="instant"`;
  await writeFile(home, (await readFile(home, 'utf8')).replace('<farkle-board', tag));
  const visit = await visitOnce(context, folder, '/');
  await rollKnownDice(visit.page);
  return { ...visit, folder };
}

const lookForUpdate = (page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

it('leaves a game under way on its own version, and resumes it on the next', SLOW, async (t) => {
  const { site, page, open, folder } = await gameOnCopy(t);
  const oldPart = site.requests.find((path) => partsOf('panels').includes(path));
  assert.ok(oldPart, 'the worker has fetched the panels');
  await deploy(folder, 'second');
  assert.equal((await fetch(site.origin + oldPart)).status, 404);
  await lookForUpdate(page);
  await press(page, /^Later/);

  await takeHintAndPlay(page, 4);
  await openEveryTab(page);
  await assertUntroubled(page);
  await untilSaved(page);
  const game = await gameOf(page);

  // A page outside the worker's reach sees the new version take over.
  const watcher = await newTab(page.browserContext());
  await watcher.setBypassServiceWorker(true);
  await watcher.goto(`${site.origin}/icon.svg`);
  await page.close();
  await until(watcher, async () => {
    const { waiting, active } = await navigator.serviceWorker.getRegistration();
    return !waiting && active.state === 'activated';
  });
  site.close();
  const reopened = await open();
  assert.equal(await reopened.title(), 'second');
  assert.deepEqual(await gameOf(reopened), game);
  await openEveryTab(reopened);
});

it(
  'offers a new version after a reload, and takes it once no other tab needs the old',
  SLOW,
  async (t) => {
    const { page, open, folder } = await gameOnCopy(t);
    await untilSaved(page);
    const game = await gameOf(page);
    const other = await open('scorepad.html');
    await deploy(folder, 'second');
    await page.bringToFront();
    await page.reload();
    await press(page, /^Update/);
    await page.waitForSelector('[role=alert]::-p-text(other tabs)');

    await other.close();
    await until(page, async () => {
      const { held } = await navigator.locks.query();
      return held.filter(({ name }) => name.endsWith('sw.js')).length === 1;
    });
    await Promise.all([page.waitForNavigation(), press(page, /^Update/)]);
    await started(page);
    assert.equal(await page.title(), 'second');
    assert.deepEqual(await gameOf(page), game);
  },
);

it('gives way to another site at its address', SLOW, async (t) => {
  const { site, page } = await visitOnce(t, root, '/site/');
  site.routes.set('/site/', '<title>Another</title>');
  site.routes.set('/site/sw.js', (request, response) => response.writeHead(404).end());
  await page.reload();
  await until(page, async () => !(await navigator.serviceWorker.getRegistration()));
  await page.reload();
  assert.equal(await page.title(), 'Another');
});

it('works on a host’s site by the recipe in the docs', SLOW, async (t) => {
  const cwd = await temporaryFolder(t);
  const [recipe, folder] = [join(root, 'test/pages/offline-host'), join(cwd, 'public')];
  await cp(join(root, 'site', 'dist'), join(folder, 'dist'), { recursive: true });
  await cp(join(recipe, 'index.html'), join(folder, 'index.html'));
  await promisify(execFile)(process.execPath, [join(recipe, 'make-worker.mjs')], { cwd });
  const { site, open } = await visitOnce(t, folder, '/');
  site.close();
  const page = await open();
  await rollKnownDice(page);
  await takeHintAndPlay(page, 2);
  await openEveryTab(page);
});

it(
  'the demo asks for lasting storage once, when there is something to keep',
  SLOW,
  async (context) => {
    const site = await serve(join(root, 'site'), { offline: true });
    context.after(site.close);
    const page = await newTab(await browser.createBrowserContext());
    await page.evaluateOnNewDocument(() => {
      window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0;
    });
    await page.goto(site.origin, { waitUntil: 'networkidle0' });
    await started(page);
    assert.equal(await page.evaluate(() => window.asked), 0);
    await play(page, 1);
    await until(page, () => window.asked);
    await play(page, 2);
    assert.equal(await page.evaluate(() => window.asked), 1);
  },
);
