/** A device after ten years of daily play, beside one on its first day, in Chromium. */

import type { Browser } from 'puppeteer-core';
import type { FarkleBoard } from '../src/index.js';
import { launchChromium } from '../test/support/chromium.js';
import { pageWith, serve } from '../test/support/server.js';
import { storageAfter } from '../test/support/ten-years.js';
import { printHead, printRow, quantile } from './report.js';

const DAYS = 3653;
const RUNS = 7;
const BOARDS = {
  'Against the computer': 'practice statistics seed="a"',
  'Daily challenge': 'daily statistics',
};

/** Runs in the page. Gives the time until the game was there, and that of each of a person's moves. */
async function playOneGame(): Promise<[start: number, moves: number[]]> {
  const board = document.querySelector('farkle-board') as FarkleBoard;
  while (!board.game) await new Promise((resume) => setTimeout(resume));
  const [start, moves] = [performance.now(), [] as number[]];
  await new Promise((resume) => setTimeout(resume, 500));
  for (let { game } = board; game?.winner === null; { game } = board) {
    const before = performance.now();
    if (!game.seats[game.turn].level) {
      try {
        board[game.roll ? 'bank' : 'roll']();
      } catch {
        board.act({ action: 'roll', keep: [game.roll?.includes(1) ? 1 : 5] });
      }
      await board.updateComplete;
      moves.push(performance.now() - before);
    }
    await new Promise((resume) => setTimeout(resume, 5));
  }
  return [start, moves];
}

async function measure(browser: Browser, origin: string, items: object): Promise<[number, number]> {
  const profile = await browser.createBrowserContext();
  const page = await profile.newPage();
  await page.goto(`${origin}/blank`);
  await page.evaluate((stored) => void Object.assign(localStorage, stored), items);
  await page.goto(`${origin}/board`);
  const [start, moves] = await page.evaluate(playOneGame);
  await profile.close();
  return [start, quantile(moves, 0.5)];
}

export async function run(): Promise<void> {
  const devices = [{}, storageAfter(DAYS)];
  console.log(`Ten years: ${Object.entries(devices[1]).flat().join('').length} characters\n`);
  const [browser, site] = await Promise.all([launchChromium(), serve()]);
  const script = '<script type="module" src="/dist/farkle-board.min.js"></script>';
  site.routes.set('/blank', pageWith(''));
  printHead('Board', 'A move: first day', 'Ten years', 'Page load: first day', 'Ten years');
  try {
    for (const [name, attributes] of Object.entries(BOARDS)) {
      site.routes.set(
        '/board',
        pageWith(`<farkle-board speed="instant" ${attributes}></farkle-board>`, script),
      );
      const times: [number, number][][] = [[], []];
      for (let count = 0; count < 2 * RUNS; count++) {
        times[count % 2].push(await measure(browser, site.origin, devices[count % 2]));
      }
      const medians = (field: number, digits: number): string[] =>
        times.map(
          (runs) =>
            `${quantile(
              runs.map((one) => one[field]),
              0.5,
            ).toFixed(digits)} ms`,
        );
      printRow(name, ...medians(1, 1), ...medians(0, 0));
    }
  } finally {
    site.close();
    await browser.close();
  }
}
