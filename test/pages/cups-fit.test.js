/** Loaded dice on a whole page: choosing them, telling them apart, and their room on the lid. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  gameOf,
  play,
  press,
  reload,
  untilShown,
  untilThere,
  useSite,
} from '../support/board-page.js';
import { sample } from '../support/extent.js';
import { CATALOGUES } from '../support/languages.js';
import { misfits } from '../support/misfits.js';

const shared = useSite();
const RULES = `rules='{"preset":"tavern","target":1500}' speed="instant"`;

test('a board loads no named dice until a player asks, and then plays, explains and reviews them', async () => {
  const page = await shared.open(`<farkle-board ${RULES} seed="a"></farkle-board>`);
  const hasCatalogue = async () => {
    const paths = shared.site.requests.filter((path) => path.endsWith('.js'));
    const scripts = await Promise.all(
      paths.map(async (path) => (await fetch(shared.site.origin + path)).text()),
    );
    return scripts.some((script) => script.includes('Heavenly Kingdom'));
  };
  await press(page, /^New game/);
  await untilShown(page, 'Loaded dice: no');
  assert.equal(await hasCatalogue(), false);
  await press(page, /^Loaded dice: no/);
  await untilThere(page, 'dialog[open] .cup');
  await page.type('farkle-board >>> select[aria-label="Die 1"]', 'Devil');
  assert.equal(await hasCatalogue(), true);
  await press(page, /^All like the first/);
  await press(page, /^Back/);
  await untilShown(page, 'Loaded dice: yes');
  await press(page, /^Start/);
  await reload(page);
  assert.deepEqual(
    (await gameOf(page)).seats[0].cup,
    Array(6).fill({ weights: [1, 1, 1, 1, 1, 1], wild: 1, name: "Devil's head die" }),
  );

  await press(page, /^Roll/);
  await press(page, /^Die showing \w+, can score \(Devil's head die\)/);
  await press(page, /^Loaded dice/);
  await untilShown(page, 'A star is wild');
  await untilThere(page, 'dialog [aria-label="wild: 17%"]');
  await page.keyboard.press('Escape');
  await play(page);
  await press(page, /^Review game/);
  await untilShown(page, 'In brackets is the average for these dice');
  await untilThere(page, '.chart');
  assert.deepEqual(page.errors, []);
});

test('the word that dice are loaded fits on the lid, at every size and in every language', async () => {
  const found = [];
  for (const players of ['Ann, Bo', 'Ann, Bo, Cy, Di, Eve']) {
    const page = await shared.open(
      `<style>body { margin: 0 }</style><farkle-board ${RULES} seed="a" players="${players}" cups="Odd, Lucky"></farkle-board>`,
    );
    await press(page, /^Roll/);
    for (const lang of sample(['de', 'en', ...Object.keys(CATALOGUES).slice(1)], 2)) {
      await page.evaluate((tag) => (window.board.lang = tag), lang);
      await untilThere(page, `.board[lang=${lang}]`);
      for (const [width, height] of [
        [280, 320],
        [360, 560],
        [568, 320],
        [1366, 657],
      ]) {
        await page.setViewport({ width, height });
        found.push(
          ...(await page.$eval('farkle-board', misfits)).map(
            (what) => `${players} ${lang} ${width}: ${what}`,
          ),
        );
      }
    }
  }
  assert.deepEqual(found, []);
});
