import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { after, describe, it } from 'node:test';
import { root } from '../../../scripts/run.js';
import { resolveRules } from '../../../src/engine.ts';
import { loadTable, loadTableForAdvice } from '../../../src/tables/load-table.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { serve } from '../../support/server.js';
import { largestDifference } from '../solver/tables.js';
import { watchWorkers } from './watch-workers.js';

const GREED = resolveRules('greed');
const GREED_URL = new URL('../../../table/greed.bin', import.meta.url);

describe('a table from a URL', async () => {
  const site = await serve();
  after(() => site.close());
  const sendTable = (_, response) => response.end(readFileSync(GREED_URL));

  it('is fetched once, however many ask and whenever', async () => {
    site.routes.set('/once.bin', sendTable);
    const load = () => loadTable(GREED, `${site.origin}/once.bin`);
    const tables = [...(await Promise.all([load(), load()])), await load()];
    assert.equal(new Set(tables).size, 1);
    assert.equal(site.requests.filter((path) => path === '/once.bin').length, 1);
  });

  it('can be tried again after a failure', async () => {
    const url = `${site.origin}/late.bin`;
    await assert.rejects(loadTable(GREED, url), {
      code: 'load-failed',
      message: `cannot load ${url}: the server answered 404`,
    });
    site.routes.set('/late.bin', sendTable);
    assert.equal((await loadTable(GREED, url)).size, 60);
  });

  it('stops being fetched when its last caller gives up, and the retry is answered', async () => {
    for (const stall of [() => {}, (response) => response.write('FKWT')]) {
      const path = `/stalls-${site.requests.length}.bin`;
      const asked = new Promise((resolve) =>
        site.routes.set(path, (_, response) => resolve(response)),
      );
      const stops = [new AbortController(), new AbortController()];
      const calls = stops.map(({ signal }) => loadTable(GREED, site.origin + path, { signal }));
      const response = await asked;
      stall(response);
      const closed = once(response, 'close');
      for (const [index, stop] of stops.entries()) {
        assert.equal(response.destroyed, false);
        stop.abort();
        await assert.rejects(calls[index], { name: 'AbortError' });
        if (index === 0) await fetch(`${site.origin}/table/greed.bin`);
      }
      // Left alone, the request would be closed only when patience runs out, after 30 s.
      await Promise.race([closed, once(AbortSignal.timeout(10_000), 'abort').then(assert.fail)]);
      site.routes.set(path, sendTable);
      assert.equal((await loadTable(GREED, site.origin + path)).size, 60);
    }
  });

  it('stays in memory while it is among the 16 that were used last', async () => {
    const paths = Array.from({ length: 20 }, (_, index) => `/kept-${index}.bin`);
    for (const path of paths) site.routes.set(path, sendTable);
    const load = (path) => loadTable(GREED, site.origin + path);
    const fetches = (path) => site.requests.filter((asked) => asked === path).length;
    for (const path of [...paths.slice(0, 16), paths[0], paths[16], paths[0], paths[1]])
      await load(path);
    assert.deepEqual(paths.slice(0, 2).map(fetches), [1, 2]);

    const atOnce = paths.map((path) => `${path}?again`);
    const first = await Promise.all(atOnce.map(load));
    const second = await Promise.all(atOnce.map(load));
    assert.equal(second.filter((table) => first.includes(table)).length, 16);
  });

  it('is not replaced by another when it is wrong, and the error names the URL', async () => {
    site.routes.set('/page.bin', '<!doctype html><title>Home</title>');
    for (const [path, reason] of [
      ['/page.bin', 'it is not a win table'],
      ['/table/standard.bin', 'it is for other rules: standard'],
    ]) {
      const url = site.origin + path;
      const message = `cannot use ${url}: ${reason}`;
      await assert.rejects(loadTable(GREED, url), { code: 'invalid-table', message });
    }
  });

  it('is read from a path or a file URL in Node', async () => {
    const bundled = await loadTable(GREED);
    assert.deepEqual(await loadTable(GREED, GREED_URL.href), bundled);
    assert.deepEqual(await loadTable(GREED, `${root}/table/greed.bin`), bundled);
    await assert.rejects(loadTable(GREED, 'no-such.bin'), {
      code: 'load-failed',
      message: /cannot load no-such\.bin/,
    });
  });
});

describe('a table that has to be solved', () => {
  /** Rules of its own for each test, since a loaded table is remembered. */
  let target = 1000;
  const freshRules = () => resolveRules({ preset: 'greed', target: (target += 50) });

  it('is solved once, in a worker, for all who can do without the penalty', async (t) => {
    const workers = watchWorkers(t);
    const rules = freshRules();
    const penalised = resolveRules({ ...rules, farklePenalty: 500 });
    const [table, same] = await Promise.all([
      loadTable(rules),
      loadTableForAdvice(penalised, undefined, {}),
    ]);
    assert.equal(table, same);
    assert.equal(workers.length, 1);
    assert.ok(largestDifference(table.chances, solvePlain(rules).chances) <= 1e-5);
  });

  it('waits for a free core, and is never begun if its caller gives up meanwhile', async (t) => {
    const workers = watchWorkers(t);
    const cores = availableParallelism();
    const rulesOf = (index) =>
      resolveRules({ preset: 'greed', target: 500, straight: 50 * (index + 1) });
    let solved = 0;
    let mostAtOnce = 0;
    const count = () => (mostAtOnce = Math.max(mostAtOnce, workers.length - solved));
    const onWorker = (worker) => {
      count();
      worker.prependListener('message', (report) => 'chances' in report && solved++);
    };
    process.on('worker', onWorker);
    t.after(() => process.off('worker', onWorker));

    const loads = Array.from({ length: cores + 3 }, (_, index) => loadTable(rulesOf(index)));
    const stop = new AbortController();
    const givenUp = loadTable(freshRules(), undefined, { signal: stop.signal });
    await once(process, 'worker');
    stop.abort();
    await assert.rejects(givenUp, { name: 'AbortError' });
    await Promise.all(loads);
    assert.deepEqual([mostAtOnce, workers.length], [cores, cores + 3]);
  });

  it('reports progress that rises from 0 to 1', async () => {
    const seen = [];
    await loadTable(freshRules(), undefined, { onProgress: (fraction) => seen.push(fraction) });
    assert.ok(seen.length > 10);
    assert.deepEqual([seen[0], seen.at(-1)], [0, 1]);
    assert.ok(seen.slice(1).every((fraction, index) => fraction > seen[index]));
  });

  it('is not begun for a caller who has already given up', async (t) => {
    const workers = watchWorkers(t);
    const signal = AbortSignal.abort(new Error('never mind'));
    await assert.rejects(loadTable(freshRules(), undefined, { signal }), /never mind/);
    assert.equal(workers.length, 0);
  });

  it('goes on for the others when one caller gives up or fails', async () => {
    const rules = freshRules();
    const stop = new AbortController();
    const [gaveUp, failed, waited] = await Promise.allSettled([
      loadTable(rules, undefined, { signal: stop.signal, onProgress: () => stop.abort() }),
      loadTable(rules, undefined, { onProgress: () => assert.fail('a faulty callback') }),
      loadTable(rules),
    ]);
    assert.equal(gaveUp.reason.name, 'AbortError');
    assert.equal(failed.reason.message, 'a faulty callback');
    assert.equal(waited.value.rules, rules);
  });

  it('stops when the last caller gives up, and starts afresh for the next', async (t) => {
    const workers = watchWorkers(t);
    const rules = resolveRules({ preset: 'zilch', target: 20000 });
    for (const attempt of [0, 1]) {
      const stop = new AbortController();
      const watch = { signal: stop.signal, onProgress: () => stop.abort() };
      await assert.rejects(loadTable(rules, undefined, watch), { name: 'AbortError' });
      let finished = false;
      workers[attempt].on('message', (report) => (finished ||= 'chances' in report));
      await once(workers[attempt], 'exit');
      assert.equal(finished, false);
    }
  });
});

describe('a Node process that solves', () => {
  /** Solves with the built engine, and notes how far it was when the event loop next turned. */
  const PROGRAM = `
    import { loadStrategy } from 'farkle-board/engine';
    let progress, atNextTurn;
    const onProgress = (fraction) => {
      if (progress === undefined) setImmediate(() => (atNextTurn = progress));
      progress = fraction;
    };
    const strategy = await loadStrategy({ rules: { target: 6000 }, onProgress });
    console.log(JSON.stringify({ atNextTurn, chance: strategy.winChance([0, 0]) }));`;
  const NO_WORKERS = `data:text/javascript,import threads from 'node:worker_threads';
    threads.Worker = function () { throw new Error('refused'); };`;
  const ways = { 'in a worker': [], 'where workers are refused': ['--import', NO_WORKERS] };

  for (const [way, flags] of Object.entries(ways)) {
    it(`${way} keeps its event loop turning, and ends by itself`, async () => {
      const args = [...flags, '--input-type=module', '--eval', PROGRAM];
      const child = spawnSync(process.execPath, args, { cwd: root, timeout: 120_000 });
      assert.equal(child.status, 0, String(child.stderr));
      const { atNextTurn, chance } = JSON.parse(child.stdout);
      assert.ok(atNextTurn < 0.99);
      const { chances } = await loadTable(resolveRules({ target: 6000 }));
      assert.ok(Math.abs(chance - chances[0]) <= 1e-5);
    });
  }
});
