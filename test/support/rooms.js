/** A real room server for each test, and people in separate browser profiles. */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'node:test';
import { startRoomServer } from '../../server/dist/lib/server/index.js';
import {
  copiedBy,
  gameOf,
  press,
  started,
  until,
  untilShown,
  untilThere,
  useSite,
} from './board-page.js';
import { newTab } from './chromium.js';

export const shared = useSite();
/** The test's server, and the browser profiles that it has opened. */
export let server, profiles;
let folder;

export async function startServer(port = 0, options = {}) {
  const limits = { messagesPerSecond: 1000 };
  const pace = { computerPause: 0, absentAfter: 200 };
  server = await startRoomServer({
    port,
    database: join(folder, 'rooms.db'),
    limits,
    ...pace,
    ...options,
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

export async function visit(address, profile) {
  if (!profile) profiles.push((profile = await shared.browser.createBrowserContext()));
  const page = await newTab(profile);
  await page.setViewport({ width: 360, height: 640 });
  await page.evaluateOnNewDocument(watchSockets);
  await page.goto(address);
  await started(page);
  return page;
}

export async function giveName(page, name) {
  const field = await page.waitForSelector('::-p-aria(Your name[role="textbox"])');
  await field.click({ count: 3 });
  await field.type(`${name}\n`);
}

/** In a room's game it is a tool, and otherwise it is under New game. */
export async function openFriends(page) {
  if (await page.$('::-p-aria(New game[role="button"])')) await press(page, /^New game/);
  await press(page, /^Play with friends/);
}

/** Starts the server again with other options, before any page knows its address. */
export async function serveWith(options) {
  await server.close();
  await startServer(0, options);
}

export async function makeRoom(name, rules = '{"target":1500}', attributes = '') {
  const tag = `<farkle-board server="${server.url}" speed="instant" rules='${rules}' ${attributes}></farkle-board>`;
  shared.put(tag);
  const page = await visit(shared.site.origin);
  await openFriends(page);
  await giveName(page, name);
  return [page, await copiedBy(page, /^Invite friends/)];
}

export async function joinRoom(link, name) {
  const page = await visit(link);
  await giveName(page, name);
  await untilShown(page, 'You are in');
  return page;
}

export const untilInRoom = (page) => until(page, () => window.board.game.setup.seed === null);
export const untilAt = (page, count) =>
  until(page, (at) => window.board.game.actions.length >= at, count);

/** Whoever is to act rolls, and banks the first keep, by the keys. */
export async function playUntil(pages, isDone) {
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
