/** The built bundle in WebKit. SCREENSHOTS names a folder for pictures of it. */

import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { after, afterEach, before, it } from 'node:test';
import * as engine from '../../dist/lib/engine.js';
import { findButton, sees, until } from '../support/controls.js';
import { pageWith, serve } from '../support/server.js';
import { launchWebKit } from './webdriver.js';

const SEED = 'oak';
const HEAD = `<script>
    const heard = { errors: [], ends: [] };
    window.heard = heard;
    addEventListener('error', ({ message }) => heard.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => heard.errors.push(String(reason)));
    addEventListener('farkle-error', ({ detail }) => heard.errors.push(detail.message));
    addEventListener('farkle-end', ({ detail }) => heard.ends.push(detail.game));
  </script>
  <script type="module" src="/dist/farkle-board.min.js"></script>`;

let site, page;

before(async () => {
  site = await serve();
  page = await launchWebKit();
  console.log(`WebKitGTK ${page.version}`);
});
afterEach(async () => assert.deepEqual(await page.evaluate(() => window.heard.errors), []));
after(async () => {
  site.close();
  await page?.close();
});

/** The person keeps a lone 1 from a full roll and goes on, and otherwise banks. */
function personsMove({ dice }) {
  const hasLoneOne = dice.length === 6 && dice.filter((face) => face === 1).length === 1;
  if (hasLoneOne) return { action: 'roll', keep: [1] };
  return { action: 'bank', keep: engine.legalKeeps(dice)[0].dice };
}

/** Every state of the game in Node, in order. */
async function playInNode(rules) {
  const games = [engine.createGame({ seed: SEED, rules, seats: [{}, { level: 'expert' }] })];
  for (let game = games[0]; game.winner === null; games.push(game)) {
    const position = engine.positionOf(game);
    const move = position && (game.turn ? await engine.bestMove(position) : personsMove(position));
    game = engine.act(game, move ? { action: move.action, keep: move.keep } : { action: 'roll' });
  }
  return games;
}

async function press(name) {
  await page.click(await until(name, () => page.evaluate(findButton, name.source)));
}

async function picture(name) {
  const folder = process.env.SCREENSHOTS;
  if (folder) await writeFile(join(folder, `webkit-${name}.png`), await page.screenshot());
}

async function playWholeGame(rules) {
  const attributes = `level="expert" seed="${SEED}" speed="instant" rules='${JSON.stringify(rules)}'`;
  site.routes.set('/', pageWith(`<farkle-board ${attributes}></farkle-board>`, HEAD));
  await page.goto(site.origin);
  const games = await playInNode(rules);
  const end = games.at(-1);
  const played = () => document.querySelector('farkle-board').game?.actions.length;
  for (const [index, { action, keep }] of end.actions.entries()) {
    if (games[index].turn) continue;
    await until(`action ${index}`, async () => (await page.evaluate(played)) === index);
    if (action === 'roll' && keep?.length) {
      await press(/^Die showing 1, can score/);
      await picture('play');
    }
    await press(action === 'bank' ? /^Bank/ : /^Roll/);
    if (action === 'bank' && index === end.actions.length - 1 && end.winner)
      await press(/^Bank and lose/);
  }
  await sees(page, end.winner ? /Expert wins!/ : /You win!/);
  assert.deepEqual(await page.evaluate(() => window.heard.ends), [engine.serializeGame(end)]);
}

it('a seed gives the same whole game as in Node, and its review opens', async () => {
  await playWholeGame({ preset: 'standard' });
  await picture('end');
  await press(/^Review game/);
  await sees(page, /Luck and skill/);
  await picture('review');
});

it('so it does under house rules that WebKit solves, and Settings opens', async () => {
  await playWholeGame({ target: 2000 });
  await press(/^Settings/);
  await sees(page, /While playing/);
  await picture('settings');
});
