/** Twenty boards on one page. */

import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { launchChromium, newTab } from '../support/chromium.js';
import { pageWith, serve } from '../support/server.js';

const IDLE = { computersToMove: 0, timers: 0, animations: 0 };

/** Runs in the page: counts the callbacks that are waiting, and those that have run. */
function watchTimers() {
  const timers = (globalThis.timers = { waiting: new Set(), fired: 0 });
  const pairs = {
    setTimeout: 'clearTimeout',
    setInterval: 'clearInterval',
    requestAnimationFrame: 'cancelAnimationFrame',
    requestIdleCallback: 'cancelIdleCallback',
  };
  for (const [start, stop] of Object.entries(pairs)) {
    const [realStart, realStop] = [globalThis[start], globalThis[stop]];
    globalThis[start] = (callback, ...rest) => {
      const run = (...given) => {
        timers.fired++;
        if (start !== 'setInterval') timers.waiting.delete(start + id);
        callback(...given);
      };
      const id = realStart(run, ...rest);
      timers.waiting.add(start + id);
      return id;
    };
    globalThis[stop] = (id) => {
      timers.waiting.delete(start + id);
      realStop(id);
    };
  }
}

/** Runs in the page. */
function activity() {
  const boards = [...document.querySelectorAll('farkle-board')];
  const animations = boards.flatMap((board) => board.shadowRoot.getAnimations());
  return {
    computersToMove: boards.filter(({ game }) => game.turn !== 0).length,
    timers: globalThis.timers.waiting.size,
    animations: animations.filter((each) => each.playState === 'running').length,
  };
}

describe('twenty boards on a page', () => {
  let browser, site, page;

  before(async () => {
    [browser, site] = await Promise.all([launchChromium(), serve()]);
    const boards = Array.from(
      { length: 20 },
      (_, seed) =>
        `<farkle-board level="expert" first-player="computer" speed="fast" seed="${seed}"></farkle-board>`,
    );
    const script = '<script type="module" src="/dist/farkle-board.min.js"></script>';
    site.routes.set('/boards', pageWith(boards.join(''), script));
    page = await newTab(browser);
    await page.evaluateOnNewDocument(watchTimers);
    await page.goto(`${site.origin}/boards`);
    // Polling from here adds no timer to the page.
    for (let tries = 0; tries < 300; tries++) {
      if (isDeepStrictEqual(await page.evaluate(activity), IDLE)) break;
      await pause(200);
    }
  });
  after(async () => {
    site.close();
    await browser.close();
  });

  it('fetch the table once, for twenty turns by Expert', async () => {
    const played = await page.$$eval(
      'farkle-board',
      (boards) => boards.filter(({ game }) => game.actions.length > 0).length,
    );
    assert.equal(played, 20);
    const tables = site.requests.filter((path) => /\.bin$|standard-table/.test(path));
    assert.deepEqual(tables, ['/dist/table/standard.bin']);
    assert.deepEqual(page.errors, []);
  });

  it('run no timer or animation while they wait for the player', async () => {
    const fired = await page.evaluate('timers.fired');
    assert.ok(fired > 0, 'the turns were paced by timers that this test sees');
    await pause(1500);
    assert.deepEqual(await page.evaluate(activity), IDLE);
    assert.equal(await page.evaluate('timers.fired'), fired);
  });
});
