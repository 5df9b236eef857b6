/** Boards that are made, used and removed must leave nothing behind. */

import assert from 'node:assert/strict';
import { newTab } from '../support/chromium.js';
import { press, sees } from '../support/controls.js';
import { pageWith } from '../support/server.js';

const BOARDS = 200;
/** These load the lazy parts and the table, and let the compiler settle. */
const WARM_UP = 60;
/** 1.5 kB a board, for compiled code and this check's own references. */
const MOST_GROWTH_BYTES = 300_000;

async function useBoards(page, count) {
  for (let index = 0; index < count; index++) {
    await page.evaluate(() => {
      localStorage.clear();
      document.body.innerHTML =
        '<farkle-board level="expert" seed="oak" speed="instant" practice statistics></farkle-board>';
      (window.boards ??= []).push(new WeakRef(document.body.firstChild));
    });
    await press(page, /^Roll/);
    await press(page, /^Hint/);
    await sees(page, /Hint: /);
    // Half of them go in the computer's turn, and half with a panel open.
    await press(page, index % 2 ? /^Bank/ : /^Settings/);
    if (index % 2 === 0) await sees(page, /While playing/);
    await page.evaluate(() => document.body.replaceChildren());
  }
}

async function measure(page) {
  // The browser itself remembers the last element that was pressed.
  await page.mouse.click(1, 1);
  const client = await page.createCDPSession();
  for (let round = 0; round < 3; round++) {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await client.send('HeapProfiler.collectGarbage');
  }
  const alive = await page.evaluate(() => window.boards.filter((board) => board.deref()).length);
  const { Nodes, JSEventListeners, JSHeapUsedSize } = await page.metrics();
  return { alive, nodes: Nodes, listeners: JSEventListeners, heapBytes: JSHeapUsedSize };
}

export async function checkMemory(profile, site) {
  const page = await newTab(profile);
  await page.setViewport({ width: 700, height: 800 });
  const script = '<script type="module" src="/dist/farkle-board.min.js"></script>';
  site.routes.set('/empty', pageWith('', script));
  await page.goto(`${site.origin}/empty`);
  await useBoards(page, WARM_UP);
  const before = await measure(page);
  await useBoards(page, BOARDS);
  const after = await measure(page);
  const report = JSON.stringify({ before, after });
  assert.deepEqual(page.errors, []);
  assert.equal(after.alive, 0, report);
  assert.ok(after.nodes <= before.nodes && after.listeners <= before.listeners, report);
  assert.ok(after.heapBytes - before.heapBytes <= MOST_GROWTH_BYTES, report);
  return { before, after };
}
