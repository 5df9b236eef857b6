/** Whole games on the board in Chromium with the CPU slowed 4×: the longest task by thread time, and layout shift. */

import type { Page } from 'puppeteer-core';
import type { FarkleBoard } from '../src/index.js';
import { launchChromium } from '../test/support/chromium.js';
import { pageWith, serve } from '../test/support/server.js';
import { printHead, printRow } from './report.js';
import { longest, startTrace, stopTrace, taskTimes } from './trace.js';

const SLOWDOWN = 4;
const BOARDS = {
  'Expert, with a hint at every roll': 'level="expert"',
  'Hard, zilch': 'level="hard" rules="zilch"',
  'Four seats, three Experts':
    'players="human, computer, computer, computer" level="expert" rules="tavern"',
  'House rules, solved meanwhile': `level="expert" rules='{"target":5000,"fullHouse":1500}'`,
};

/** The key that a player who follows the hints would press next; none while the board is busy. */
function nextKeys(): string[] | 'done' {
  const board = document.querySelector('farkle-board') as FarkleBoard;
  const has = (selector: string): boolean => !!board.shadowRoot?.querySelector(selector);
  if (board.game?.winner !== null) return 'done';
  if (!board.game.roll) return has('.roll[aria-disabled=false]') ? ['r'] : [];
  if (!has('.hint[aria-disabled=false]') || has('progress')) return [];
  const hint = JSON.parse(board.dataset.hint ?? 'null') as {
    keep: number[];
    action: string;
  } | null;
  delete board.dataset.hint;
  if (!hint) return ['h'];
  board.select(hint.keep);
  return [hint.action === 'bank' ? 'b' : 'r'];
}

async function playToTheEnd(page: Page): Promise<void> {
  for (
    let keys = await page.evaluate(nextKeys);
    keys !== 'done';
    keys = await page.evaluate(nextKeys)
  ) {
    for (const key of keys) await page.keyboard.press(key as 'r');
    await new Promise((resume) => setTimeout(resume, 100));
  }
}

/** From a press on Review game, its first, until its figures are on the board. */
async function timeReview(): Promise<number> {
  const root = document.querySelector('farkle-board')?.shadowRoot as ShadowRoot;
  const untilThereIs = async (selector: string): Promise<void> => {
    while (!root.querySelector(selector)) await new Promise((resume) => setTimeout(resume, 4));
  };
  await untilThereIs('.review');
  const started = performance.now();
  root.querySelector<HTMLElement>('.review')?.click();
  await untilThereIs('.sides');
  return performance.now() - started;
}

/** Lets the page note each hint, and gives it the names that the loader adds to functions. */
const SET_UP = `globalThis.__name = (value) => value;
  addEventListener('farkle-hint', ({ target, detail }) => (target.dataset.hint = JSON.stringify(detail.move)));
  document.querySelector('farkle-board').shadowRoot.querySelector('.roll').focus();`;

export async function run(): Promise<void> {
  const site = await serve();
  const browser = await launchChromium();
  printHead('Game', 'Longest task', 'Tasks over 50 ms', 'Layout shift', 'Review, full speed');
  for (const [name, attributes] of Object.entries(BOARDS)) {
    const profile = await browser.createBrowserContext();
    const page = await profile.newPage();
    await page.setViewport({ width: 390, height: 800 });
    const script = '<script type="module" src="/dist/farkle-board.min.js"></script>';
    site.routes.set(
      '/',
      pageWith(`<farkle-board seed="bench" speed="fast" ${attributes}></farkle-board>`, script),
    );
    await page.goto(site.origin, { waitUntil: 'networkidle0' });
    await page.evaluate(SET_UP);
    await startTrace(page, SLOWDOWN);
    await playToTheEnd(page);
    const events = await stopTrace(page);
    const review = await page.evaluate(timeReview);
    await profile.close();

    const tasks = taskTimes(events, 'tdur');
    const shift = events
      .filter((event) => event.name === 'LayoutShift')
      .reduce((sum, event) => sum + (event.args?.data?.weighted_score_delta ?? 0), 0);
    printRow(
      name,
      longest(tasks),
      `${tasks.filter((ms) => ms > 50).length} of ${tasks.length}`,
      shift.toFixed(4),
      `${review.toFixed(0)} ms`,
    );
  }
  await browser.close();
  site.close();
}
