/** Play with friends, from separate browser profiles, on a real server. */

import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, test } from 'node:test';
import { startRoomServer } from '../../server/dist/lib/server/index.js';
import { newTab } from '../support/chromium.js';
import { copiedBy, eventsOf, gameOf, press, reload, started } from '../support/board-page.js';
import { until, untilShown, untilThere, useSite } from '../support/board-page.js';
import { SLOW } from '../support/extent.js';
import { misfits } from '../support/misfits.js';

const shared = useSite();
let [folder, server, profiles] = [];

async function startServer(port = 0) {
  const limits = { messagesPerSecond: 1000 };
  const pace = { computerPause: 0, absentAfter: 200 };
  server = await startRoomServer({
    port,
    database: join(folder, 'rooms.db'),
    limits,
    ...pace,
    log() {},
  });
}

beforeEach(async () => {
  [folder, profiles] = [mkdtempSync(join(tmpdir(), 'farkle-rooms-')), []];
  await startServer();
});

afterEach(async () => {
  for (const profile of profiles) await profile.close();
  await server.close();
  rmSync(folder, { recursive: true });
});

/** Notes the page's sockets, so that a test can cut one. */
function watchSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      window.sockets.push(this);
    }
  };
}

async function visit(address, profile) {
  if (!profile) profiles.push((profile = await shared.browser.createBrowserContext()));
  const page = await newTab(profile);
  await page.setViewport({ width: 360, height: 640 });
  await page.evaluateOnNewDocument(watchSockets);
  await page.goto(address);
  await started(page);
  return page;
}

async function giveName(page, name) {
  const field = await page.waitForSelector('::-p-aria(Your name[role="textbox"])');
  await field.click({ count: 3 });
  await field.type(`${name}\n`);
}

async function makeRoom(name, rules = '{"target":1500}') {
  const tag = `<farkle-board server="${server.url}" speed="instant" rules='${rules}'></farkle-board>`;
  shared.put(tag);
  const page = await visit(shared.site.origin);
  await press(page, /^Play with friends/);
  await giveName(page, name);
  return [page, await copiedBy(page, /^Invite friends/)];
}

async function joinRoom(link, name) {
  const page = await visit(link);
  await giveName(page, name);
  await untilShown(page, 'You are in');
  return page;
}

const untilInRoom = (page) => until(page, () => window.board.game.setup.seed === null);
const untilAt = (page, count) => until(page, (at) => window.board.game.actions.length >= at, count);

/** Whoever is to act rolls, and banks the first keep, by the keys. */
async function playUntil(pages, isDone) {
  for (let game = await gameOf(pages[0]); game.winner === null && !isDone(game);) {
    const page = pages[game.turn];
    if (page) {
      await untilAt(page, game.actions.length);
      const button = `[part~=${game.roll ? 'bank' : 'roll'}][aria-disabled=false]`;
      // Puppeteer's own wait does not notice a change inside a shadow root.
      await untilThere(page, button);
      await page.focus(`farkle-board >>> ${button}`);
      await page.keyboard.press(game.roll ? 'b' : 'r');
      const anyway = game.roll && (await page.$('::-p-aria(Bank and lose)'));
      await anyway?.click?.();
    }
    await untilAt(pages[0], game.actions.length + 1);
    game = await gameOf(pages[0]);
  }
}

test(
  'three profiles play a whole game from the link, through a reload, a cut and a restart',
  SLOW,
  async () => {
    // The server's dice are random, and no single roll reaches this target: the game outlasts the mishaps.
    const [ann, link] = await makeRoom('Ann', '{"target":3050}');
    const pages = [ann, await joinRoom(link, '<b>Bo</b>'), await joinRoom(link, 'Cy')];
    const [, bo, cy] = pages;
    await press(ann, /^Add a computer/);
    await untilShown(cy, 'Medium Computer');
    await press(ann, /^Start the game/);
    await Promise.all(pages.map(untilInRoom));
    assert.deepEqual(
      (await gameOf(cy)).seats.map(({ name, level }) => name ?? level),
      ['Ann', '<b>Bo</b>', 'Cy', 'medium'],
    );
    assert.equal(await bo.$('::-p-aria(Hint)'), null);
    assert.deepEqual(await bo.$eval('farkle-board', misfits), []);

    await playUntil(pages, (game) => game.turnCount >= 1);
    await reload(bo);
    await untilInRoom(bo);
    await playUntil(pages, (game) => game.turnCount >= 2);
    await cy.evaluate(() => window.sockets.at(-1).close());
    await playUntil(pages, (game) => game.turnCount >= 3);
    await server.close();
    await untilShown(ann, 'No connection');
    await startServer(server.port);
    const watcher = await visit(link);
    await untilShown(watcher, 'You are watching');
    await playUntil(pages, () => false);

    const game = await gameOf(ann);
    for (const page of [...pages, watcher]) {
      await untilShown(page, 'Review game');
      assert.deepEqual([await gameOf(page), page.errors], [game, []]);
    }
    assert.equal((await eventsOf(ann, 'end')).length, 1);
    assert.equal(await watcher.$('::-p-aria(Rematch)'), null);
    await press(cy, /^Review game/);
    await untilShown(cy, 'Luck and skill');

    await press(cy, /^Close/);
    for (const page of pages) await press(page, /^Rematch/);
    await until(watcher, () => window.board.game.winner === null);
  },
);

test('the computer stands in for an absent player, who comes back, and resigns', async () => {
  const [ann, link] = await makeRoom('Ann', 'standard');
  const bo = await joinRoom(link, 'Bo');
  await press(ann, /^Start the game/);
  await untilInRoom(bo);
  await bo.close();
  await playUntil([ann], (game) => game.turn === 1);
  await press(ann, /^Let the computer play for Bo/);
  await until(ann, () => window.board.game.turn === 0);

  const back = await visit(shared.site.origin, profiles[1]);
  await press(back, /^Take my seat back/);
  await press(back, /^Play with friends/);
  await (await back.waitForSelector('::-p-aria(Resign…)')).click();
  await press(back, /^Yes, resign/);
  await untilShown(ann, 'You win!');

  await untilShown(back, 'Ann wins!');
  await press(ann, /^Review game/);
  await until(ann, () =>
    /Bo leaves the game/.test(window.board.shadowRoot.querySelector('dialog')?.textContent),
  );

  await press(back, /^Play with friends/);
  await press(back, /^Back to my own game/);
  await reload(back);
  assert.deepEqual(await back.evaluate(() => [window.board.game.actions, window.sockets]), [
    [],
    [],
  ]);
});

test('a faulty name or link is explained, and the board’s own game goes on', async () => {
  const [, link] = await makeRoom('Ann');
  const page = await visit(link);
  await giveName(page, 'Ann');
  await untilShown(page, 'Someone here is called Ann already');
  await giveName(page, ' ');
  await untilShown(page, 'Enter a name');

  for (const broken of [link.slice(0, -5), link.replace(/.{4}$/, 'aaaa')]) {
    const lost = await visit(broken);
    await untilShown(lost, 'There is no such room');
    await press(lost, /^Close/);
    await press(lost, /^Roll/);
    await untilAt(lost, 1);
  }
});

test('a board without a server offers no room, and loads nothing of them', async () => {
  const [, link] = await makeRoom('Ann');
  shared.put('<farkle-board></farkle-board>');
  shared.site.requests.length = 0;
  const page = await visit(link);
  await press(page, /^Roll/);
  assert.equal(await page.$('::-p-aria(Play with friends)'), null);
  assert.deepEqual(await page.evaluate(() => window.sockets), []);
  assert.deepEqual(
    shared.site.requests.filter((path) => path.includes('rooms')),
    [],
  );
});
