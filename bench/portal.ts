/** The portal with 10,000 recorded games, and its refusals, in Chromium. */

import { randomBytes } from 'node:crypto';
import type { Page } from 'puppeteer-core';
import type * as Portal from '../src/portal.js';
import { batchText, inBatches } from '../src/portal/batch.js';
import { type GameResult, resultsFormat } from '../src/portal/results.js';
import { itemName } from '../src/portal/storage.js';
import { codeOfText } from '../test/node/portal/written-code.js';
import { launchChromium } from '../test/support/chromium.js';
import { pageWith, serve } from '../test/support/server.js';
import { printHead, printRow, quantile } from './report.js';

/** The page's copy of the package. */
declare const portal: typeof Portal;

const GAMES = 10_000;
const RUNS = 5;
const LEVELS = ['beginner', 'easy', 'medium', 'hard', 'expert'];

type Items = Record<string, string>;

interface Task {
  name: string;
  /** What storage holds before each run. */
  items: Items;
  input?: string;
  /** Runs in the page. Throws if the work was not done. */
  work: (input: string, games: number) => Promise<void>;
}

/** Random ids and uneven times, which compress as badly as real ones. */
function fullRecord(): Items {
  const results = Array.from({ length: GAMES }, (_, index): GameResult => {
    const random = randomBytes(12);
    return {
      id: random.toString('hex', 0, 8),
      variant: 'standard',
      level: LEVELS[random[8] % LEVELS.length],
      outcome: random[9] % 2 ? 'win' : 'loss',
      at: Date.UTC(2025, 0) + index * 600_000 + random.readUInt16LE(10),
    };
  });
  const format = resultsFormat('dice');
  return Object.fromEntries(
    inBatches(format, results).map(([key, rows]) => [
      itemName('record', 'dice', key),
      batchText(format, rows),
    ]),
  );
}

async function exportAll(): Promise<void> {
  await portal.exportBackup();
}

async function importAll(code: string, games: number): Promise<void> {
  if ((await portal.importBackup(code)).results !== games) throw new Error('Games are missing.');
}

async function draw(): Promise<void> {
  document.body.innerHTML = '<game-record game="dice"></game-record>';
  // A timer set in a frame's callback runs once that frame has been painted.
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
  if (!document.body.firstElementChild?.shadowRoot?.querySelector('.marks')) {
    throw new Error('Nothing was drawn.');
  }
}

async function addOne(): Promise<void> {
  const record = await Promise.resolve(portal.openRecord('dice'));
  record.add({ id: 'new', variant: 'standard', level: 'easy', outcome: 'win', at: Date.now() });
}

async function refuse(code: string): Promise<void> {
  const error: unknown = await portal.importBackup(code).catch((reason: unknown) => reason);
  if ((error as Portal.PortalError).code !== 'too-large') throw new Error('It was not refused.');
}

async function load(page: Page, url: string, items: Items): Promise<void> {
  await page.goto(url);
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, items);
}

/** The median time in milliseconds, each run on a freshly loaded page. */
async function time(page: Page, url: string, { items, input = '', work }: Task): Promise<number> {
  const times: number[] = [];
  while (times.length < RUNS) {
    await load(page, url, items);
    await page.evaluate((text) => void Object.assign(globalThis, { input: text }), input);
    const timed = `(async (start) => {
      await (${work.toString()})(input, ${GAMES});
      return performance.now() - start;
    })(performance.now())`;
    times.push((await page.evaluate(timed)) as number);
  }
  return quantile(times, 0.5);
}

export async function run(): Promise<void> {
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  try {
    const script = `import * as portal from '/dist/portal.min.js'; globalThis.portal = portal;`;
    site.routes.set('/portal', pageWith('', `<script type="module">${script}</script>`));
    const url = `${site.origin}/portal`;
    const page = await browser.newPage();
    const items = fullRecord();
    await load(page, url, items);
    const code = await page.evaluate(() => portal.exportBackup());
    const stored = Object.entries(items).flat().join('').length;
    console.log(`${GAMES} games: ${stored} characters stored, ${code.length} in the code\n`);

    const bomb = codeOfText(Buffer.alloc(1e9, ' '));
    const tasks: Task[] = [
      { name: 'Export', items, work: exportAll },
      { name: 'Import', items: {}, input: code, work: importAll },
      { name: 'Read and draw', items, work: draw },
      { name: 'Read and add one', items, work: addOne },
      { name: 'Refuse 6 MB of code', items: {}, input: code.padEnd(6e6), work: refuse },
      { name: 'Refuse a code that unpacks to 1 GB', items: {}, input: bomb, work: refuse },
    ];
    printHead('Task', 'Median');
    for (const task of tasks) {
      printRow(task.name, `${(await time(page, url, task)).toFixed(0)} ms`);
    }
  } finally {
    site.close();
    await browser.close();
  }
}
