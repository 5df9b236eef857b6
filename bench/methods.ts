/** The element's methods in Chromium, in a usual game and in one of ten times the length. */

import type { Game, RulesInput } from '../src/engine.js';
import type { FarkleBoard } from '../src/index.js';
import { launchChromium, newTab } from '../test/support/chromium.js';
import { pageWith, serve } from '../test/support/server.js';
import { engine } from './built.js';
import { HOUSE } from './calls.js';
import { duration, printHead, printRow, quantile } from './report.js';

const RUNS = 9;
const LENGTHS = [100, 1000];

/** A game with real dice, in which the mover has rolled after a run of farkles. */
function gameOf(rules: RulesInput, length: number): Game {
  let game = engine.createGame({ rules, seed: null });
  while (game.actions.length < length) game = engine.act(game, { action: 'enter', points: 0 });
  return engine.act(game, { action: 'roll', dice: [1, 1, 1, 3, 4, 5] });
}

/** Runs in the page. Gives the milliseconds from each call until the board has drawn its result. */
async function timeMethods(text: string): Promise<Record<string, number>> {
  const board = document.querySelector('farkle-board') as FarkleBoard;
  const times: Record<string, number> = {};
  const steps: [string, ...unknown[]][] = [
    ['show', text],
    ['select', [1, 1, 1]],
    ['undo'],
    ['hint'],
    ['act', { action: 'roll', keep: [1, 1, 1], dice: [1, 3, 4] }],
    ['bank'],
    ['newGame'],
  ];
  for (const [name, ...args] of steps) {
    const started = performance.now();
    await (board[name as 'show'] as (...args: unknown[]) => unknown)(...args);
    await board.updateComplete;
    times[name] = performance.now() - started;
    await new Promise((resume) => setTimeout(resume, 30));
  }
  return times;
}

export async function run(): Promise<void> {
  const [site, browser] = [await serve(), await launchChromium()];
  const columns: Record<string, number>[][] = [];
  try {
    const script = '<script type="module" src="/dist/farkle-board.min.js"></script>';
    site.routes.set('/methods.html', pageWith('<farkle-board></farkle-board>', script));
    const page = await newTab(browser);
    await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
    await page.goto(`${site.origin}/methods.html`);
    await page.waitForFunction("document.querySelector('farkle-board').game");
    for (const rules of ['standard', HOUSE] as const) {
      for (const length of LENGTHS) {
        const runs = [];
        for (let left = RUNS; left > 0; left--) {
          runs.push(await page.evaluate(timeMethods, engine.serializeGame(gameOf(rules, length))));
        }
        columns.push(runs);
      }
    }
  } finally {
    await browser.close();
    site.close();
  }
  printHead('Method', 'Usual', '10×', 'House rules', '10×');
  for (const name of Object.keys(columns[0][0])) {
    const medians = columns.map((runs) =>
      quantile(
        runs.map((times) => times[name]),
        0.5,
      ),
    );
    printRow(`\`board.${name}\``, ...medians.map((ms) => duration(1000 * ms)));
  }
}
