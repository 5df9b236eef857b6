/** The demo's portal page, as players use it. */

import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { after, afterEach, before, describe, it } from 'node:test';
import { root } from '../../scripts/run.js';
import { launchChromium, newTab } from '../support/chromium.js';
import { until } from '../support/controls.js';
import { serve } from '../support/server.js';

const SITE = join(root, 'site');
const LOBBY = 'The games room';
const UNDER_WAY = 'Under way: play on';
const CLASSIC = '#classic farkle-board';
const DOUBLING = '#doubling farkle-board';

/** Makes a wait look at every frame. Otherwise it misses changes inside shadow roots. */
const SHOWN = { visible: true };

const press = (page, section, name) =>
  page.locator(`${section} ::-p-aria([name="${name}"][role="button"])`).click();
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const gameOn = (page, board) => page.$eval(board, ({ game }) => JSON.stringify(game));

const headings = (page) =>
  page.$$eval('h1', (all) =>
    all.filter((one) => one.checkVisibility()).map((one) => one.textContent),
  );
const isAt = (page, heading) => until(heading, async () => `${await headings(page)}` === heading);

/** Goes by way of the lobby to the view that a link or a card names. */
async function enter(page, name) {
  if (`${await headings(page)}` !== LOBBY) await page.locator('::-p-aria(All games)').click();
  await page.locator(`#lobby ::-p-text(${name})`).click();
  await isAt(page, name);
}

/** What the cards say: Classic, Daily, Doubling, Friends and Shut the Box. */
async function assertCards(page, expected) {
  await page.waitForFunction(() =>
    [...document.querySelectorAll('farkle-board')].every(({ game }) => game),
  );
  const shown = await page.$$eval('.game-card .status', (all) => all.map((one) => one.textContent));
  assert.deepEqual(shown, expected);
}

/** Plays a new game, banking every roll that scores, until its result is in the record. */
function playFarkle(page, selector) {
  return page.$eval(selector, async (board) => {
    const record = (await import('farkle-board/portal')).openRecord('farkle');
    board.newGame();
    while (!record.has(board.game.id)) {
      const { winner, turn, roll } = board.game;
      if (winner === null && turn === 0) board[roll ? 'bank' : 'roll']();
      await new Promise((resume) => setTimeout(resume, 10));
    }
    return board.game.winner === 0 ? 'win' : 'loss';
  });
}

/** Leaves a new game waiting for the player to keep dice. */
function startFarkle(page, selector) {
  return page.$eval(selector, (board) => {
    do {
      board.newGame();
      board.roll();
    } while (!board.game.roll);
  });
}

/** Plays the player's turn by keyboard, skips the computer's, and gives the outcome as told. */
async function playBox(page) {
  const label = () => textOf(page, '.box-next');
  await enter(page, 'Shut the Box');
  await page.focus('.box-next');
  do {
    while ((await label()).endsWith('to go')) {
      await page.keyboard.press(
        await textOf(page, '.box-tile[aria-disabled=false][aria-pressed=false]'),
      );
    }
    await page.keyboard.press('Enter');
  } while ((await label()) !== 'New game');
  const status = await textOf(page, '.box-status');
  const [, mine, theirs] = /you left (\d+) open, the computer (\d+)/.exec(status).map(Number);
  const outcome = ['win', 'draw', 'loss'][Math.sign(mine - theirs) + 1];
  assert.match(status, { win: /You win/, draw: /A draw/, loss: /computer wins/ }[outcome]);
  return outcome;
}

/** The outcomes in a record's element, in order. */
async function shownOutcomes(page, game) {
  const marks = await page.$$(`game-record[game=${game}] >>> [role=img]`);
  const names = await Promise.all(marks.map((each) => each.evaluate((node) => node.ariaLabel)));
  return names.flatMap((name) => name.toLowerCase().match(/win|loss|draw/g));
}

async function importCode(page, code) {
  await enter(page, 'Backup');
  await page.locator('#backup ::-p-aria([role="textbox"])').click();
  await page.keyboard.sendCharacter(code);
  await press(page, '#backup', 'Import code');
  const notice = await page.waitForSelector('#backup game-backup >>> .import .notice', SHOWN);
  return notice.evaluate((element) => element.textContent);
}

describe('the portal page', () => {
  let browser, site;
  const pages = [];

  async function open(path, profile) {
    const page = await newTab(profile ?? (await browser.createBrowserContext()));
    page.on('console', (message) => page.errors.push(message.text()));
    pages.push(page);
    await page.goto(site.origin + path);
    return page;
  }

  before(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve(SITE)]);
    const quick = (await readFile(join(SITE, 'portal.html'), 'utf8'))
      .replaceAll('<farkle-board', '<farkle-board speed="instant"')
      .replace('storage-key="classic"', `$& rules='{"target":1000}'`);
    site.routes.set('/quick.html', quick);
  });
  afterEach(async () => {
    const errors = pages.flatMap((page) => page.errors);
    const profiles = new Set(pages.splice(0).map((page) => page.browserContext()));
    await Promise.all([...profiles].map((profile) => profile.close()));
    assert.deepEqual(errors, []);
  });
  after(async () => {
    site.close();
    await browser.close();
  });

  it('carries one profile’s games into another with its own', { timeout: 120_000 }, async () => {
    const first = await open('/quick.html');
    const farkle = [await playFarkle(first, CLASSIC), await playFarkle(first, CLASSIC)];
    const box = [await playBox(first)];
    for (const board of [CLASSIC, DOUBLING]) await startFarkle(first, board);
    await press(first, '#box', 'New game');
    await press(first, '#box', 'Roll');
    await enter(first, 'Backup');
    await press(first, '#backup', 'Copy code');
    const field = await first.waitForSelector('::-p-aria([name="Your backup code"][role=textbox])');
    const code = await field.evaluate((element) => element.value);
    const carried = [await gameOn(first, CLASSIC), await textOf(first, '.box-status')];

    const second = await open('/quick.html');
    farkle.push(await playFarkle(second, CLASSIC));
    box.push(await playBox(second));
    await startFarkle(second, DOUBLING);
    const ownGame = await gameOn(second, DOUBLING);

    const mailed = `Here it is:\n> ${code.match(/.{1,72}/g).join('\n> ')}`;
    assert.match(
      await importCode(second, mailed),
      /^Imported 3 finished games.* 2 unfinished games/,
    );
    async function assertMerged() {
      assert.deepEqual(await shownOutcomes(second, 'farkle'), farkle);
      assert.deepEqual(await shownOutcomes(second, 'shut-the-box'), box);
      assert.deepEqual(
        [await gameOn(second, CLASSIC), await textOf(second, '.box-status')],
        carried,
      );
      assert.equal(await gameOn(second, DOUBLING), ownGame);
    }
    await assertMerged();
    await assertCards(second, [UNDER_WAY, 'Play', UNDER_WAY, 'Play', UNDER_WAY]);
    await second.reload();
    assert.match(await importCode(second, code), /^1 unfinished game was left out/);
    await assertMerged();
  });

  it('resumes Shut the Box after a reload, and follows it in a second tab', async () => {
    const page = await open('/portal.html#/box');
    await press(page, '#box', 'Roll');
    const rolled = await textOf(page, '.box-status');
    assert.match(rolled, /^You rolled \d and \d\. Pick tiles/);
    await page.reload();
    assert.equal(await textOf(page, '.box-status'), rolled);

    const other = await open('/portal.html', page.browserContext());
    const outcome = await playBox(other);
    await page.bringToFront();
    await page.waitForSelector('#box ::-p-aria([name="New game"][role="button"])');
    assert.equal(await textOf(page, '.box-status'), await textOf(other, '.box-status'));
    await page.reload();
    assert.deepEqual(await shownOutcomes(page, 'shut-the-box'), [outcome]);
  });

  it('lets the computer take its turn at the box by itself, also after a reload', async () => {
    const page = await open('/portal.html#/box');
    while ((await textOf(page, '.box-next')) !== 'Skip') {
      const tile = await page.$('.box-tile[aria-disabled=false][aria-pressed=false]');
      await (tile ?? (await page.$('.box-next'))).click();
    }
    // The computer's pauses are for reading. The boards' time limits, which are longer, stay.
    await page.evaluateOnNewDocument(() => {
      const { setTimeout } = window;
      window.setTimeout = (callback, delay) =>
        setTimeout(callback, delay < 5000 ? delay / 20 : delay);
    });
    await page.reload();
    await page.waitForSelector('#box ::-p-aria([name="New game"][role="button"])');
  });

  it('has today’s challenge on its daily board', async () => {
    const page = await open('/portal.html');
    await page.waitForFunction(() => document.querySelector('#daily-board').game);
    const seed = await page.$eval('#daily-board', (board) => board.game.setup.seed);
    const sinceMidnight = Date.now() - new Date(`${seed.split(':')[1]}T00:00`);
    assert.ok(sinceMidnight >= 0 && sinceMidnight < 26 * 3600_000, `${seed} is not today’s`);
  });

  it('shows every game and the way to the records on a phone’s first screen', async () => {
    const page = await open('/portal.html');
    await page.setViewport({ width: 360, height: 640 });
    const bottoms = await page.$$eval('#lobby :is(h2, nav a)', (all) =>
      all.map((one) => one.getBoundingClientRect().bottom),
    );
    assert.equal(bottoms.filter((bottom) => bottom > 0 && bottom <= 640).length, 7);
  });

  it('shows one game at a time, whole, and follows Back and Forward', async () => {
    const page = await open('/portal.html');
    await page.setViewport({ width: 360, height: 560 });
    await enter(page, 'Table of friends');
    const boxes = await page.$$eval('farkle-board', (all) =>
      all.filter((one) => one.checkVisibility()).map((one) => one.getBoundingClientRect().toJSON()),
    );
    assert.deepEqual(
      boxes.map(({ top, bottom }) => top > 0 && bottom <= 560),
      [true],
    );
    assert.equal(await page.title(), 'Table of friends');
    await page.goBack();
    await isAt(page, LOBBY);
    assert.match(await textOf(page, ':focus'), /Table of friends/);
    await page.goForward();
    await isAt(page, 'Table of friends');
    assert.equal(await textOf(page, ':focus'), 'Table of friends');
  });

  it('opens a game on its board in a low window', async () => {
    const page = await open('/portal.html');
    await page.setViewport({ width: 740, height: 360 });
    await enter(page, 'Doubling');
    const { y, height } = await (await page.$(DOUBLING)).boundingBox();
    assert.ok(y >= 0 && y + height <= 360, `from ${y} to ${y + height}`);
  });

  it('takes a double press on a card for one', async () => {
    const page = await open('/portal.html#/box');
    await page.setViewport({ width: 360, height: 640 });
    const { x, y } = await (await page.$('.box-next')).clickablePoint();
    await page.locator('::-p-aria(All games)').click();
    await isAt(page, LOBBY);
    // The card has to lie where Roll will be, in any font.
    await page.$eval(
      'a.box',
      (card, y) => (card.style.cssText = `position: fixed; inset: ${y - 40}px 0 auto`),
      y,
    );
    await page.mouse.click(x, y);
    await isAt(page, 'Shut the Box');
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    assert.equal(await textOf(page, '.box-next'), 'Roll');
  });

  it('says on each card how its game stands, also after a reload and in another tab', async () => {
    const page = await open('/quick.html');
    const other = await open('/quick.html', page.browserContext());
    await assertCards(other, Array(5).fill('Play'));
    await page.bringToFront();
    await playFarkle(page, CLASSIC);
    await startFarkle(page, DOUBLING);
    await page.$eval('#daily-board', async (board) => {
      while (board.game.winner === null) {
        const { legalActions } = await import('farkle-board/engine');
        board.act(legalActions(board.game).at(-1));
        await new Promise((resume) => setTimeout(resume));
      }
    });
    await enter(page, 'Shut the Box');
    await press(page, '#box', 'Roll');
    const expected = ['Play again', 'Done: see your result', UNDER_WAY, 'Play', UNDER_WAY];
    await assertCards(page, expected);
    await page.reload();
    await assertCards(page, expected);
    await other.bringToFront();
    await other.waitForSelector('a.box[data-state=under-way]');
    await assertCards(other, expected);
  });

  it('opens the view that an id names, with the way back in sight', async () => {
    const page = await open('/portal.html');
    await page.setViewport({ width: 360, height: 640 });
    const views = {
      daily: 'Daily challenge',
      'daily-board': 'Daily challenge',
      records: 'Records',
      nonsense: LOBBY,
    };
    for (const [id, heading] of Object.entries(views)) {
      await page.goto('about:blank');
      await page.goto(`${site.origin}/portal.html#${id}`);
      assert.deepEqual([await headings(page), await page.evaluate('scrollY')], [[heading], 0]);
    }
  });

  it('opens shared links on the table of their route, or else on the first', async () => {
    const page = await open('/portal.html');
    const links = [
      ['#farkle-replay=', 'replay-v1.txt', 'classic'],
      ['#farkle-rules=', 'rules-link-v1.txt', 'classic'],
      ['#farkle-practice=', 'practice-link-v1.txt', 'classic'],
      ['#/doubling?farkle-replay=', 'replay-v1.txt', 'doubling'],
    ];
    for (const [start, fixture, view] of links) {
      const text = await readFile(join(root, 'test', 'fixtures', fixture), 'utf8');
      await page.goto('about:blank');
      await page.goto(
        `${site.origin}/portal.html${start}${text.trim().replace(/^.*farkle-\w+=/, '')}`,
      );
      await page.waitForSelector(`#${view} farkle-board >>> dialog[open]`, SHOWN);
      await page.keyboard.press('Escape');
      await page.waitForFunction((view) => location.hash === `#/${view}`, {}, view);
    }
  });

  it('passes axe and fits 320 px, in light and dark', async () => {
    const page = await open('/portal.html');
    await page.setViewport({ width: 320, height: 640 });
    await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
    await playBox(page);
    await press(page, '#box', 'New game');
    await press(page, '#box', 'Roll');
    for (const view of ['Shut the Box', 'Records', 'Backup', LOBBY]) {
      if (view === LOBBY) await page.goBack();
      else await enter(page, view);
      await isAt(page, view);
      for (const value of ['light', 'dark']) {
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value }]);
        const { violations } = await page.evaluate('axe.run()');
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.target)}`),
          [],
        );
      }
      assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
    }
  });
});
