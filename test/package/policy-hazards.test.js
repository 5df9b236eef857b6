/** Pages that forbid things: by Content Security Policy, by sandbox, or by being plain http. */

import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { winChance } from '../../dist/lib/engine.js';
import { root } from '../../scripts/run.js';
import { button, findButton, press, sees, until } from '../support/controls.js';
import { pageWith } from '../support/server.js';
import { PINNED, serveCdn } from './cdn.js';
import { actionsOn, ATTRIBUTES, BOARD, HOUSE_RULES, playOpening } from './opening.js';
import { INSECURE_HOST, SCRIPT, scriptTag, useVisit } from './visit.js';

const visit = useVisit();
const HOUSE_BOARD = `<farkle-board ${ATTRIBUTES} rules='${JSON.stringify(HOUSE_RULES)}'></farkle-board>`;

/** The policies that docs/embedding.md gives hosts, in its order. */
const [OWN_ORIGIN, FROM_CDN, TRUSTED_TYPES] = [
  ...readFileSync(join(root, 'docs', 'embedding.md'), 'utf8').matchAll(
    /^Content-Security-Policy:([^`]+)/gm,
  ),
].map(([, policy]) => policy.replace(/\s+/g, ' ').trim());

/** Rolls once a turn, and banks. */
async function finishGame(page) {
  const isOn = (name) => page.evaluate(`!!(${findButton})(${JSON.stringify(name.source)})`);
  for (;;) {
    await button(page, /^(Review game|Bank|Roll)/);
    if (await isOn(/^Review game/)) return;
    const before = (await actionsOn(page)).length;
    await press(page, /^(Bank|Roll)/);
    await until('the move', async () => {
      if (await isOn(/^Bank and lose/)) await press(page, /^Bank and lose/);
      return (await actionsOn(page)).length > before;
    });
  }
}

/** Every panel and the review, which between them load all of the board's lazy styles. */
async function tour(page) {
  await press(page, /^Settings/);
  await page.locator('::-p-aria(Backup)').click();
  await press(page, /^Copy code/);
  await until('the backup code', () => page.$('::-p-aria(Your backup code)'));
  for (const panel of [/^Rules/, /^Record/, /^Turns/]) {
    await (await page.$(`::-p-aria([role="dialog"]) ::-p-aria(${panel.source.slice(1)})`)).click();
  }
  await press(page, /^Close/);
  await finishGame(page);
  await press(page, /^Review game/);
  await sees(page, /Luck and skill/);
  await press(page, /^Next/);
  await press(page, /^Share this game/);
  await sees(page, /Copied|It is selected/);
}

/** Runs before a page's scripts, and notes who does the solving. */
function watchSolver() {
  window.solvedBy = [];
  window.Worker = class extends Worker {
    constructor(url) {
      super(url);
      const kind = `${url}`.startsWith('blob:') ? 'blob worker' : 'file worker';
      this.addEventListener('message', ({ data }) => data.chances && window.solvedBy.push(kind));
    }
  };
  const { compile } = WebAssembly;
  WebAssembly.compile = (bytes) => {
    const compiling = compile(bytes);
    const note = (kind) => () => window.solvedBy.push(kind);
    compiling.then(note('WebAssembly'), note('JavaScript'));
    return compiling;
  };
}

describe('a strict policy sees no violation in a game, its panels and its review', () => {
  const lidIsLaidOut = (board) =>
    new Set(
      [...board.shadowRoot.querySelectorAll('[aria-pressed]')].map(
        (die) => die.getBoundingClientRect().x,
      ),
    ).size > 2;

  async function check(options) {
    await visit.open(HOUSE_BOARD, options);
    await playOpening(visit.page, HOUSE_RULES);
    assert.ok(await visit.page.$eval('farkle-board', lidIsLaidOut));
    await tour(visit.page);
    const { violations, errors } = await visit.heard();
    assert.deepEqual([violations, errors], [[], []]);
  }

  it('with the files on the page’s origin, style-src self and Trusted Types', () =>
    check({ policy: `${OWN_ORIGIN}; style-src 'self'; ${TRUSTED_TYPES}` }));

  it('with the files on a CDN, of which it allows no other package', async (context) => {
    const { origin, packages, strays } = await serveCdn(context);
    const policy = FROM_CDN.replaceAll('https://cdn.jsdelivr.net', origin);
    await check({
      policy: `${policy}; ${TRUSTED_TYPES}`,
      head: scriptTag(packages + PINNED + SCRIPT),
    });
    const outcomes = await visit.page.evaluate(
      (url) => Promise.allSettled([import(url), fetch(url)]),
      `${packages}other@1.0.0/index.js`,
    );
    assert.deepEqual(
      [outcomes.map(({ status }) => status), strays],
      [['rejected', 'rejected'], []],
    );
  });
});

it('Trusted Types with allow-duplicates take the portal’s copy of Lit beside the board’s', async () => {
  const head = scriptTag(SCRIPT) + scriptTag('/dist/portal.min.js');
  const policy = `${OWN_ORIGIN}; ${TRUSTED_TYPES} 'allow-duplicates'`;
  await visit.open(`${BOARD}<game-backup></game-backup>`, { head, policy });
  await playOpening(visit.page);
  await button(visit.page, /^Copy code/);
  assert.deepEqual((await visit.heard()).violations, []);
});

describe('house rules get the same table', () => {
  const cases = [
    ['from another origin', () => '', 'blob worker'],
    ['where workers are refused', () => "worker-src 'none'", 'WebAssembly'],
    ['where WebAssembly is refused too', (cdn) => `script-src ${cdn}`, 'JavaScript'],
  ];
  for (const [where, policy, solver] of cases) {
    it(`${where}: ${solver}`, async () => {
      const { page, cdn } = visit;
      await page.evaluateOnNewDocument(watchSolver);
      await visit.open(HOUSE_BOARD, {
        policy: policy(cdn.origin),
        head: scriptTag(cdn.origin + SCRIPT),
      });
      await playOpening(page, HOUSE_RULES);
      assert.deepEqual(await page.evaluate(() => window.solvedBy), [solver]);
      const chance = await page.evaluate(
        async (url, rules) => (await import(url)).winChance([0, 0], { rules }),
        `${cdn.origin}/dist/engine.min.js`,
        HOUSE_RULES,
      );
      assert.ok(Math.abs(chance - (await winChance([0, 0], { rules: HOUSE_RULES }))) <= 1e-5);
    });
  }
});

it('a policy that allows only scripts gets the table from a script', async () => {
  const { origin, requests } = visit.cdn;
  const policy = `default-src 'none'; script-src ${origin}`;
  await visit.open(BOARD, { policy, head: scriptTag(origin + SCRIPT) });
  await playOpening(visit.page);
  assert.ok(requests.some((path) => path.includes('standard-table')));
});

describe('play goes on, and the board says that nothing is saved', () => {
  it('in a sandboxed frame', async () => {
    visit.cdn.routes.set('/frame', pageWith(BOARD, scriptTag(SCRIPT)));
    const url = `${visit.cdn.origin}/frame`;
    await visit.open(
      `<iframe sandbox="allow-scripts" src="${url}" width="900" height="800"></iframe>`,
      { head: '' },
    );
    const frame = await visit.page.waitForFrame(url);
    await assert.rejects(
      frame.evaluate(() => localStorage.length),
      /sandboxed/,
    );
    await sees(frame, /Nothing is being saved/);
    await press(frame, /^Dismiss/);
    await playOpening(frame);
  });

  it('when storage is full', async () => {
    await visit.page.evaluateOnNewDocument(() => {
      for (let size = 2 ** 23, filler = ''; size >= 1; size /= 2) {
        try {
          localStorage.setItem('filler', filler + 'x'.repeat(size));
          filler += 'x'.repeat(size);
        } catch {
          // A smaller piece may still fit.
        }
      }
    });
    await visit.open(BOARD);
    await sees(visit.page, /Nothing is being saved/);
    await press(visit.page, /^Dismiss/);
    await playOpening(visit.page);
  });
});

it('everything works on plain http', async () => {
  const { page } = visit;
  await visit.open(HOUSE_BOARD, { origin: visit.site.origin.replace('127.0.0.1', INSECURE_HOST) });
  const secureOnly = () => [crypto.subtle, crypto.randomUUID, navigator.clipboard, navigator.locks];
  assert.equal(await page.evaluate(`(${secureOnly})().some(Boolean)`), false);
  await playOpening(page, HOUSE_RULES);
  const actions = await actionsOn(page);
  await page.reload();
  await button(page, /^Hint/);
  assert.deepEqual(await actionsOn(page), actions);
  await tour(page);
  await press(page, /^Close/);

  const seedOf = (board) => board.game.setup.seed;
  await page.$eval('farkle-board', (board) => board.removeAttribute('seed'));
  assert.notEqual(await page.$eval('farkle-board', seedOf), 'oak');
  assert.deepEqual((await visit.heard()).errors, []);
});
