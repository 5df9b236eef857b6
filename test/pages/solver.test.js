/** Solving on the device, in whole pages with the policies and faults that hosts have. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { build } from 'esbuild';
import { resolveRules } from '../../dist/lib/engine.js';
import { solvePlain } from '../../.build/solver/duel/plain-solver.js';
import { root } from '../../scripts/run.js';
import { launchChromium, newTab } from '../support/chromium.js';
import { pageWith, serve } from '../support/server.js';

const RULES = { preset: 'greed', target: 1000 };
const FIRST_PLAYER = solvePlain(resolveRules(RULES)).chances[0];
/** A name for loopback that, unlike 127.0.0.1, browsers do not take to be secure. */
const INSECURE_HOST = 'plain.test';

/** Runs before a page's scripts, and notes in `seen` how the solver goes about its work. */
function spy() {
  const seen = { workers: [], running: 0, solvedBy: null, violations: [], timers: 0 };
  window.seen = seen;
  addEventListener('securitypolicyviolation', (event) => seen.violations.push(event.blockedURI));
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      const kind = String(url).startsWith('blob:') ? 'blob' : 'file';
      seen.workers.push(kind);
      seen.running++;
      this.addEventListener('message', ({ data }) => data.chances && (seen.solvedBy = kind));
    }
    terminate() {
      seen.running--;
      super.terminate();
    }
  };
  const { compile } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    seen.solvedBy = 'JavaScript in slices';
    const module = await compile(bytes);
    seen.solvedBy = 'WebAssembly in slices';
    return module;
  };
  const { setTimeout, clearTimeout } = window;
  const pending = new Set();
  window.clearTimeout = (id) => {
    clearTimeout(id);
    pending.delete(id);
    seen.timers = pending.size;
  };
  window.setTimeout = (callback, delay) => {
    const id = setTimeout(() => callback(window.clearTimeout(id)), delay);
    seen.timers = pending.add(id).size;
    return id;
  };
}

let browser, site, elsewhere, page;
/** Each test has a site of its own. All stay open, so that no port, and so no storage, comes twice. */
const sites = [];

before(async () => {
  browser = await launchChromium([`--host-resolver-rules=MAP ${INSECURE_HOST} 127.0.0.1`]);
  elsewhere = await serve();
  elsewhere.headers['access-control-allow-origin'] = '*';
});
after(async () => {
  for (const each of [elsewhere, ...sites]) each.close();
  await browser.close();
});
beforeEach(async () => {
  site = await serve();
  sites.push(site);
  page = await newTab(browser);
  await page.evaluateOnNewDocument(spy);
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(page.errors, []);
});

function serveScript(path, text) {
  site.routes.set(path, (_, response) => {
    response.setHeader('content-type', 'text/javascript').end(text);
  });
}

/** Opens a page that has the engine as `window.engine`. */
async function open({ policy, engine = '/dist/engine.min.js', origin = site.origin } = {}) {
  if (policy) site.headers['content-security-policy'] = policy;
  serveScript('/main.js', `import * as engine from '${engine}'; window.engine = engine;`);
  site.routes.set('/', pageWith('<script type="module" src="/main.js"></script>'));
  await page.goto(origin);
}

/** Gets the table for `RULES`, checks it, and tells what the page saw. */
async function solve() {
  const { chance, seen } = await page.evaluate(async (rules) => {
    const progress = [];
    const onProgress = (fraction) => progress.push(fraction);
    const chance = await window.engine.winChance([0, 0], { rules, onProgress });
    return { chance, seen: { ...window.seen, progress } };
  }, RULES);
  assert.ok(Math.abs(chance - FIRST_PLAYER) <= 1e-5, `the first player's chance is ${chance}`);
  assert.deepEqual([seen.running, seen.timers, seen.progress.at(-1)], [0, 0, 1]);
  if (seen.solvedBy) assert.ok(seen.progress.length > 10);
  return seen;
}

describe('house rules are solved', () => {
  const trustedTypes = "require-trusted-types-for 'script'; trusted-types";
  const policies = [
    ['', 'file'],
    ["default-src 'self'", 'file'],
    [`${trustedTypes} farkle-board`, 'file'],
    ['worker-src blob:', 'blob', /solver-worker/],
    ["worker-src 'none'", 'WebAssembly in slices', /solver-worker|blob/],
    ["script-src 'self'; worker-src 'none'", 'JavaScript in slices', /solver-worker|blob|wasm/],
    [`${trustedTypes} another`, 'WebAssembly in slices', /trusted-types/],
  ];
  for (const [policy, way, expectedViolation] of policies) {
    it(`under the policy "${policy}": ${way}`, async () => {
      await open({ policy });
      const { solvedBy, violations } = await solve();
      assert.equal(solvedBy, way);
      const unexpected = violations.filter((blocked) => !expectedViolation?.test(blocked));
      assert.deepEqual(unexpected, []);
    });
  }

  it('in a blob worker, with no violation, when the script is on another origin', async () => {
    await open({
      engine: `${elsewhere.origin}/dist/engine.min.js`,
      policy: `${trustedTypes} farkle-board`,
    });
    const { workers, solvedBy, violations } = await solve();
    assert.deepEqual([workers, solvedBy, violations], [['blob'], 'blob', []]);
  });

  it('in a blob worker when the host answers for the worker with its HTML page', async () => {
    site.routes.set('/dist/solver-worker.js', pageWith('Home'));
    await open();
    const { workers, solvedBy } = await solve();
    assert.deepEqual([workers, solvedBy], [['file', 'blob'], 'blob']);
  });

  it('in a blob worker when the first worker fails half-way', async () => {
    serveScript('/dist/solver-worker.js', 'postMessage({ progress: 0.1 }); throw new Error("no");');
    await open();
    const { solvedBy, progress } = await solve();
    assert.deepEqual([solvedBy, progress], ['blob', progress.toSorted((a, b) => a - b)]);
  });

  it('in a blob worker after esbuild, which leaves the worker’s file behind', async () => {
    const options = { absWorkingDir: root, bundle: true, format: 'esm', write: false };
    const { outputFiles } = await build({ ...options, entryPoints: ['dist/lib/engine.js'] });
    serveScript('/app.js', outputFiles[0].text);
    await open({ engine: '/app.js' });
    assert.equal((await solve()).solvedBy, 'blob');
  });
});

describe('a cancelled solve leaves no worker or timer', () => {
  for (const policy of ["worker-src 'self'", "worker-src 'none'"]) {
    it(`under the policy "${policy}"`, async () => {
      await open({ policy });
      const outcome = await page.evaluate(async () => {
        const stop = new AbortController();
        const onProgress = (fraction) => fraction > 0 && stop.abort();
        const options = { rules: { target: 20000 }, signal: stop.signal, onProgress };
        const error = await window.engine.loadStrategy(options).catch((reason) => reason);
        // Timers run in order, so this one follows the last slice's.
        await new Promise((resume) => setTimeout(resume, 20));
        return [error.name, window.seen.running, window.seen.timers];
      });
      assert.deepEqual(outcome, ['AbortError', 0, 0]);
    });
  }
});

describe('a solve that the device has no memory for', () => {
  it('does not start on a phone, where a smaller one does', async () => {
    await page.setViewport({ width: 360, height: 640, hasTouch: true });
    await open();
    const outcome = await page.evaluate(async () => {
      const rules = { piggyback: true, extendSets: true };
      const { code } = await window.engine.loadStrategy({ rules }).catch((error) => error);
      return [code, window.seen.workers];
    });
    assert.deepEqual(outcome, ['table-too-large', []]);
    await solve();
  });

  it('gives way to the estimate without the penalty, unless exact advice is asked for', async () => {
    await page.evaluateOnNewDocument(() => {
      Object.defineProperty(navigator, 'deviceMemory', { value: 0.25 });
    });
    await open();
    const outcome = await page.evaluate(async () => {
      const rules = { rounds: 20, farklePenalty: 500, opening: 500 };
      const ask = (exact) =>
        window.engine.bestMove({ scores: [0, 0], dice: [1, 1, 1, 2, 3, 4] }, { rules, exact });
      return [(await ask(false)).exact, (await ask(true).catch((error) => error)).code];
    });
    assert.deepEqual(outcome, [false, 'table-too-large']);
  });
});

describe('in a browser', () => {
  it('a stalled request for a table does not hold up the next, once its caller has left', async () => {
    const stalled = new Promise((resolve) => site.routes.set('/dist/table/greed.bin', resolve));
    await open();
    await page.evaluate(() => {
      window.leave = new AbortController();
      window.engine.loadStrategy({ rules: 'greed', signal: window.leave.signal }).catch(() => {});
    });
    await stalled;
    site.routes.clear();
    const { target, workers } = await page.evaluate(async () => {
      window.leave.abort();
      // Behind a request that is still open, Chromium makes one for the same URL wait 20 s.
      const signal = AbortSignal.timeout(10_000);
      const { rules } = await window.engine.loadStrategy({ rules: 'greed', signal });
      return { target: rules.target, workers: window.seen.workers };
    });
    assert.deepEqual([target, workers], [3000, []]);
  });

  it('a replay code that unpacks to too much is refused as too long', async () => {
    await open();
    const reason = await page.evaluate(async () => {
      const { createGame, makeReplayCode, parseReplayCode } = window.engine;
      const actions = Array(340_000).fill({ action: 'enter', points: 0 });
      const code = await makeReplayCode({ ...createGame(), actions });
      return parseReplayCode(code).catch((error) => error.reason);
    });
    assert.equal(reason, 'too-long');
  });
});

describe('the cache', () => {
  /** Flips a bit in each cached file if asked to, and lists the cache's keys. */
  const visitCache = (damage) =>
    new Promise((resolve) => {
      indexedDB.open('farkle-board-tables').onsuccess = ({ target: { result: database } }) => {
        const keys = [];
        const transaction = database.transaction('tables', 'readwrite');
        transaction.oncomplete = () => resolve(keys);
        transaction.objectStore('tables').openCursor().onsuccess = ({ target: { result } }) => {
          if (!result) return;
          keys.push(result.key);
          if (damage) result.value.file[result.value.file.length - 5] ^= 1;
          result.update(result.value);
          result.continue();
        };
      };
    });

  it('spares the next visit the solve, also on plain http', async () => {
    await open({ origin: site.origin.replace('127.0.0.1', INSECURE_HOST) });
    assert.equal(await page.evaluate(() => isSecureContext), false);
    assert.equal((await solve()).solvedBy, 'file');
    await page.reload();
    assert.equal((await solve()).solvedBy, null);
  });

  it('of version 1.0.0 is still read', async () => {
    const key =
      '1 {"dice":5,"target":1000,"ofAKind":"none","straight":0,"threePairs":0,"opening":300}';
    const bytes = [...readFileSync(new URL('../fixtures/win-table-v1.bin', import.meta.url))];
    const writeAsReleased = (key, bytes) =>
      new Promise((resolve) => {
        const request = indexedDB.open('farkle-board-tables', 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore('tables');
          store.createIndex('used', 'used');
          store.put({ file: Uint8Array.from(bytes), used: 1 }, key);
        };
        request.onsuccess = () => resolve(request.result.close());
      });
    await open();
    await page.evaluate(writeAsReleased, key, bytes);
    assert.equal((await solve()).solvedBy, null);
  });

  it('replaces a damaged table with one solved again', async () => {
    await open();
    await solve();
    await page.evaluate(visitCache, true);
    await page.reload();
    assert.equal((await solve()).solvedBy, 'file');
    await page.reload();
    assert.equal((await solve()).solvedBy, null);
  });

  it('keeps the 16 tables that were used last', async () => {
    const load = async (openings) => {
      for (const opening of openings) {
        await window.engine.loadStrategy({ rules: { target: 500, opening } });
      }
    };
    const openings = Array.from({ length: 16 }, (_, index) => 50 * (index + 1));
    await open();
    await page.evaluate(load, openings);
    // The first is used again from memory, and the second from the cache.
    await page.evaluate(load, [50, 950]);
    await page.reload();
    await page.evaluate(load, [150, 1000]);
    const keys = await page.evaluate(visitCache, false);
    const kept = keys.map((key) => Number(/"opening":(\d+)/.exec(key)[1]));
    assert.deepEqual(new Set(kept), new Set([50, 150, ...openings.slice(4), 950, 1000]));
  });

  it('is done without where storage is blocked', async () => {
    site.headers['access-control-allow-origin'] = '*';
    await open({ policy: 'sandbox allow-scripts' });
    await assert.rejects(page.evaluate(visitCache, false), /denied/);
    assert.equal((await solve()).solvedBy, 'blob');
  });

  it('is done without where storage is full', async () => {
    await page.evaluateOnNewDocument(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException('The quota is used up', 'QuotaExceededError');
      };
    });
    await open();
    assert.equal((await solve()).solvedBy, 'file');
  });
});
