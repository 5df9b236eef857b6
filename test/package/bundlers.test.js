/** The tarball under each way of loading it, with no configuration. */

import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { brotliCompressSync } from 'node:zlib';
import { bestMove } from '../../dist/lib/engine.js';
import { until } from '../support/controls.js';
import { serve } from '../support/server.js';
import { BOARD, HOUSE_RULES, playOpening } from './opening.js';
import { command, project } from './project.js';
import { SCRIPT, scriptTag, useVisit } from './visit.js';

const visit = useVisit();
const require = createRequire(join(project, 'package.json'));
const tool = (name) => import(pathToFileURL(require.resolve(name)));

/** Each builds an entry of app/ into `out`, as main.js. */
const BUNDLERS = {
  async webpack(entry, out) {
    const options = { mode: 'production', context: project, entry, output: { path: out } };
    const stats = await new Promise((resolve, reject) =>
      require('webpack')(options, (error, stats) => (error ? reject(error) : resolve(stats))),
    );
    const { errors, warnings } = stats.toJson();
    const aboutImports = warnings.filter(({ message }) => /dependency/.test(message));
    assert.deepEqual([...errors, ...aboutImports], []);
  },
  esbuild: (entry, out) => command(`esbuild ${entry} --bundle --outfile=${out}/main.js`),
  'esbuild, split': (entry, out) =>
    command(`esbuild main=${entry} --bundle --format=esm --splitting --outdir=${out}`),
};

async function openFolder(context, folder) {
  const site = await serve(folder);
  context.after(site.close);
  await visit.page.goto(site.origin);
  return site;
}

async function openBundled(context, bundler, entry) {
  const out = join(project, 'out', `${bundler}${entry}`.replace(/\W+/g, '-'));
  await BUNDLERS[bundler](`./app/${entry}`, out);
  cpSync(join(project, 'app', 'index.html'), join(out, 'index.html'));
  return openFolder(context, out);
}

async function openViteBuild(context, vite, folder) {
  // A development server has left NODE_ENV set in this process.
  command(`NODE_ENV=production node node_modules/${vite}/bin/vite.js build ${folder}`);
  return openFolder(context, join(project, folder, 'dist'));
}

/** The standard table, then one that has to be solved on the device. */
async function playBothRules() {
  await playOpening(visit.page);
  await visit.page.evaluate((rules) => {
    document.querySelector('farkle-board').rules = rules;
  }, HOUSE_RULES);
  await playOpening(visit.page, HOUSE_RULES);
  assert.deepEqual((await visit.heard()).errors, []);
}

/** The script tag's budget, and room for the code with which Vite preloads lazy parts. */
const VITE_FIRST_LOAD = 70_000;

/** The scripts that a built page names, with brotli. */
function firstLoadOf(folder) {
  const scripts = readFileSync(join(folder, 'index.html'), 'utf8').match(/assets\/[\w.-]+\.js/g);
  return scripts.reduce(
    (sum, path) => sum + brotliCompressSync(readFileSync(join(folder, path))).length,
    0,
  );
}

const fetchedTable = ({ requests }) => requests.some((path) => path.endsWith('.bin'));

describe('Expert moves and a hint shows, under standard and house rules', () => {
  it('from a script tag on a second origin', async () => {
    await visit.open(BOARD, { head: scriptTag(visit.cdn.origin + SCRIPT) });
    await playBothRules();
    assert.ok(fetchedTable(visit.cdn));
    assert.deepEqual(visit.warnings, []);
  });

  for (const vite of ['vite', 'vite-7']) {
    it(`in ${vite}, in development`, async (context) => {
      const root = join(project, 'app');
      const cacheDir = join(project, 'node_modules', `.${vite}`);
      const options = { root, cacheDir, logLevel: 'warn', server: { host: '127.0.0.1', port: 0 } };
      const server = await (await tool(vite)).createServer(options);
      context.after(() => server.close());
      await server.listen();
      await visit.page.goto(server.resolvedUrls.local[0], { timeout: 0 });
      await playBothRules();
    });

    it(`in ${vite}, built`, async (context) => {
      const site = await openViteBuild(context, vite, 'app');
      const size = firstLoadOf(join(project, 'app', 'dist'));
      context.diagnostic(`first load: ${size} bytes`);
      assert.ok(size <= VITE_FIRST_LOAD, `${size} bytes`);
      await playBothRules();
      assert.ok(fetchedTable(site));
      assert.deepEqual(visit.warnings, []);
    });
  }

  it('in webpack', async (context) => {
    const site = await openBundled(context, 'webpack', 'main.js');
    await playBothRules();
    assert.ok(fetchedTable(site));
    assert.deepEqual(visit.warnings, []);
  });

  for (const bundler of ['esbuild', 'esbuild, split']) {
    it(`in ${bundler}, which loses the table`, async (context) => {
      await openBundled(context, bundler, 'main.js');
      await playBothRules();
      assert.match(visit.warnings.join(), /getting the table another way/);
    });
  }
});

describe('a bundler keeps the registration', () => {
  for (const bundler of ['webpack', 'esbuild']) {
    it(`of <game-record> in ${bundler}`, async (context) => {
      await openBundled(context, bundler, 'portal.js');
      assert.ok(await visit.page.evaluate(() => !!customElements.get('game-record')));
    });

    it(`of the script-tag bundle in ${bundler}, and follows its loader to the lazy parts`, async (context) => {
      await openBundled(context, bundler, 'script-bundle.js');
      await playOpening(visit.page);
    });
  }
});

describe('React 19', () => {
  it('plays, hears events, and disturbs nothing by rendering again', async (context) => {
    await openViteBuild(context, 'vite', 'react');
    await playOpening(visit.page);
    await until('React to show the roll', () =>
      visit.page.$eval(
        'farkle-board',
        (board) => board.game.roll.join(' ') === board.nextSibling.value,
      ),
    );
    const { starts, errors } = await visit.heard();
    assert.deepEqual([starts, errors], [1, []]);
  });
});

describe('the engine in a browser’s worker', () => {
  const position = { scores: [500, 1200], dice: [1, 1, 2, 3, 5, 6] };

  async function checkAdvice() {
    for (const asked of [position, { ...position, rules: HOUSE_RULES }]) {
      const move = await visit.page.evaluate(
        (asked) =>
          new Promise((resolve, reject) => {
            window.worker.onmessage = ({ data }) => resolve(data);
            window.worker.onerror = ({ message }) => reject(new Error(message));
            window.worker.postMessage(asked);
          }),
        asked,
      );
      assert.deepEqual(move, await bestMove(asked));
    }
  }

  it('advises from the script bundle', async () => {
    const worker = `import { bestMove } from '/dist/engine.min.js';
      onmessage = async ({ data }) => postMessage(await bestMove(data));`;
    visit.answer('/worker.js', 'text/javascript', worker);
    const head = "<script>worker = new Worker('/worker.js', { type: 'module' })</script>";
    await visit.open('', { head });
    await checkAdvice();
  });

  it('advises when Vite has built it', async (context) => {
    await openViteBuild(context, 'vite', 'worker');
    await checkAdvice();
  });
});
