/**
 * Plays a built release as a regular player would, and prints what it stored and showed, with its
 * backup code: `node test/release/capture-regular.js <the release's folder> > regular.json`.
 */

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { play, started, tabOn } from '../support/board-page.js';
import { launchChromium } from '../support/chromium.js';
import { button, press, until } from '../support/controls.js';
import { serve } from '../support/server.js';
import { DAY_MS, lookAt, TODAY } from './regular.js';
import { recordOn, visit } from './visitor.js';

const release = resolve(process.argv[2]);
const { startRoomServer } = await import(join(release, 'server/dist/lib/server/index.js'));
const folder = mkdtempSync(join(tmpdir(), 'farkle-rooms-'));
const server = await startRoomServer({ port: 0, database: join(folder, 'rooms.db'), log() {} });
const site = await serve(release);
const browser = await launchChromium();
const page = await tabOn(browser, TODAY);
await page.setViewport({ width: 1000, height: 1000 });

const board = (attributes) => `<farkle-board speed="instant" ${attributes}></farkle-board>`;
const SHORT = `rules='{"target":1000,"lastTurn":false}'`;
const PAGES = {
  scorepad: board(`dice="real" players="Ann, Bo, Zoë" ${SHORT}`),
  club: board(`dice="real" storage-key="club" players="Cy, Di" ${SHORT}`),
  daily: board('daily statistics'),
  training: board(`practice statistics rules='{"target":3000}'`),
  rooms: board(`server="${server.url}"`),
};

async function open(name) {
  await visit(page, site, { path: `/${name}`, body: PAGES[name] });
  await started(page);
  await page.waitForNetworkIdle();
}

/** Each list is a game's turns. */
async function keepScore(...games) {
  for (const [index, turns] of games.entries()) {
    if (index) await page.evaluate(() => window.board.newGame());
    for (const points of turns) {
      await page.evaluate((points) => window.board.act({ action: 'enter', points }), points);
    }
  }
}

/** A person looks before the next press, which would otherwise count as half of a double one. */
async function presses(...names) {
  for (const name of names) {
    await press(page, name);
    await pause(600);
  }
}

await open('scorepad');
await keepScore([1000], [300, 1050], [0, 500, 0, 0, 550], [350, 0, 600, 700]);
await open('club');
await keepScore([400, 1200], [250, 300]);

await open('daily');
for (const daysAgo of [2, 1, 0]) {
  const { id } = await page.evaluate(() => window.board.game);
  await page.evaluate((late) => (window.late = late), -daysAgo * DAY_MS);
  await until('the day', () => page.evaluate((id) => window.board.game.id !== id, id));
  await play(page, daysAgo ? Infinity : 4);
  if (daysAgo) await presses(/^Your result/, /^Share your result/, /^Close/);
}

await open('training');
for (const seed of ['a', 'b']) {
  await page.evaluate((seed) => (window.board.seed = seed), seed);
  await play(page);
  await pause(2000);
}
await presses(/^Practice/);
for (let count = 0; count < 5; count++) await presses(/^Bank \d/, /^Next puzzle/);

await open('rooms');
await presses(/^Play with friends/);
await (await page.waitForSelector('::-p-aria(Your name[role="textbox"])')).type('Ann\n');
await presses(/^Add a computer/, /^Start the game/, /^Roll/, /^Play with friends/);
await presses(/^Back to my own game/);
await button(page, /^New game/);

const seen = {};
for (const name of Object.keys(PAGES)) seen[name] = await lookAt(page, site, name, PAGES[name]);
const storage = await page.evaluate(() => ({ ...localStorage }));
const code = await page.evaluate(async () => (await import('/dist/portal.min.js')).exportBackup());
console.log(JSON.stringify({ pages: PAGES, seen, record: await recordOn(page), storage, code }));
await browser.close();
await server.close();
site.close();
rmSync(folder, { recursive: true });
