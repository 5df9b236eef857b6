/** Which table answers under a penalty, and who waits for it. */

import assert from 'node:assert/strict';
import { once } from 'node:events';
import { describe, it } from 'node:test';
import { holdTable } from '../../../src/board/session/expert.ts';
import { bestMove, resolveRules, winChance } from '../../../src/engine.ts';
import { watchWorkers } from './watch-workers.js';

const POSITION = { scores: [0, 0], dice: [1, 2] };
const RELEASED = new URL('../../../table/additive-no-penalty.bin', import.meta.url);

let made = 0;
/** Small rules for which no table is in memory. */
const freshRules = (more) =>
  resolveRules({ preset: 'greed', target: 500 + 50 * made++, farklePenalty: 100, ...more });
const isExact = async (options) => (await bestMove(POSITION, options)).exact;

describe('under a penalty', () => {
  it('presets are exact without a solve, and estimate another penalty without one', async (t) => {
    const workers = watchWorkers(t);
    for (const preset of ['additive', 'zilch']) {
      assert.equal(await isExact({ rules: preset }), true);
      assert.equal(await isExact({ rules: preset, exact: true }), true);
      assert.equal(await isExact({ rules: { preset, farklePenalty: 1000 } }), false);
    }
    assert.equal(workers.length, 0);
  });

  it('house rules get an estimate, until someone has waited for the exact table', async () => {
    const rules = freshRules();
    const progress = [];
    assert.equal(await isExact({ rules }), false);
    assert.equal(
      await isExact({ rules, exact: true, onProgress: (at) => progress.push(at) }),
      true,
    );
    assert.equal(await isExact({ rules }), true);
    assert.ok(progress.length > 5 && progress.at(-1) === 1);
    assert.deepEqual(
      progress,
      progress.toSorted((a, b) => a - b),
    );
  });

  it('a released table gives the estimate that it gave, and is refused for exact advice', async () => {
    const options = { rules: 'additive', tableUrl: RELEASED };
    assert.equal((100 * (await winChance([0, 0], options))).toFixed(3), '53.526');
    assert.equal(await isExact(options), false);
    await assert.rejects(isExact({ ...options, exact: true }), {
      code: 'invalid-table',
      message: /additive-no-penalty\.bin for exact advice: it leaves out farklePenalty/,
    });
  });

  it('rules that have no exact table answer with the estimate', async () => {
    for (const more of [
      { piggyback: true, target: 500 },
      { minBank: 1500, farklePenalty: 1000 },
    ]) {
      assert.equal(await isExact({ rules: freshRules(more), exact: true }), false);
    }
  });

  it('under rounds, everyone gets the exact table', async () => {
    assert.equal(await isExact({ rules: freshRules({ rounds: 2 }) }), true);
  });

  it('a released table for rounds estimates an opening, and is refused for exact advice', async () => {
    const tableUrl = new URL('../../../table/tenRounds-no-penalty.bin', import.meta.url);
    const options = { rules: { preset: 'tenRounds', farklePenalty: 0, opening: 500 }, tableUrl };
    assert.equal(await isExact(options), false);
    await assert.rejects(isExact({ ...options, exact: true }), {
      code: 'invalid-table',
      message: /leaves out opening/,
    });
  });

  it('`exact` must be true or false', () =>
    assert.rejects(isExact({ exact: 'yes' }), { code: 'invalid-argument', message: /exact/ }));
});

describe('the board, under house rules with a penalty,', () => {
  it('answers with the estimate while it solves the exact table', async (t) => {
    const workers = watchWorkers(t);
    const rules = freshRules();
    await holdTable(rules, {}, new AbortController().signal);
    assert.equal(await isExact({ rules }), false);
    if (workers.length < 2) await once(process, 'worker');
    // This joins the solve that is under way.
    assert.equal(await isExact({ rules, exact: true }), true);
    assert.equal(workers.length, 2);
  });

  it('ends that solve when it lets go of the rules', async () => {
    const rules = freshRules({ target: 10_000 });
    const release = new AbortController();
    await holdTable(rules, {}, release.signal);
    const [worker] = await once(process, 'worker');
    release.abort();
    await once(worker, 'exit');
    assert.equal(await isExact({ rules }), false);
  });
});
