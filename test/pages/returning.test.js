/** What brings a player back: the daily challenge, practice, statistics and their own language. */

import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { it } from 'node:test';
import { createDaily, parseGame, rankMoves, reviewDaily } from '../../dist/lib/engine.js';
import { copiedBy, eventsOf, gameOf, play, press, reload, started } from '../support/board-page.js';
import { tabOn, until, untilShown, untilThere, useSite } from '../support/board-page.js';
import { passTime, withClock } from '../support/clock.js';
import { SLOW } from '../support/extent.js';
import { fixture } from '../support/fixture.js';
import { partsOf } from '../support/parts.js';

const shared = useSite();
const tag = (attributes) => `<farkle-board speed="instant" ${attributes}></farkle-board>`;
const textOf = (page, selector) =>
  page.$eval(`farkle-board >>> ${selector}`, (part) => part.value ?? part.innerText);
const focused = (page) => page.evaluate(() => window.board.shadowRoot.activeElement.innerText);

/** Opens a page on a phone. */
async function open(body) {
  const tab = await withClock(await tabOn(shared.profile, '2027-01-31'));
  await tab.setViewport({ width: 360, height: 700 });
  await tab.evaluateOnNewDocument(() =>
    addEventListener('farkle-request', () => window.events.push({ name: 'request' })),
  );
  return shared.open(body, tab);
}

async function assertAccessible(page) {
  await page.addScriptTag({ path: createRequire(import.meta.url).resolve('axe-core') });
  const { violations } = await page.evaluate('axe.run(board)');
  assert.deepEqual(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
    [],
  );
  assert.deepEqual(page.errors, []);
}

it('a plain board loads none of them', async () => {
  await play(await open(tag('seed="a" rules=\'{"target":1000}\'')));
  assert.deepEqual(
    shared.site.requests.filter((path) => /daily|practice|statistics/.test(path)),
    [],
  );
});

const untilStreakIs = (page, days) => untilShown(page, `Days in a row${days}`);

it('the daily challenge is played, checked and shared, and the next day follows', async () => {
  const page = await open(tag('daily id="today"'));
  await untilShown(page, 'Ten turns, one try, no hints.');
  assert.equal(await page.$('::-p-aria(New game)'), null);
  assert.equal(await page.$('::-p-aria(Hint)'), null);
  await press(page, /^Roll/);
  assert.deepEqual(
    (await eventsOf(page, 'start')).map(({ gameId }) => gameId),
    [createDaily('2027-01-31').id],
  );
  await play(page, 4);
  await reload(page);
  assert.equal((await gameOf(page)).turnCount, 4);
  await play(page);
  await press(page, /^Your result/);
  await untilShown(page, 'Expert, with the same dice');

  const [event, ...more] = await eventsOf(page, 'daily');
  const { score, expertScore } = await reviewDaily(parseGame(event.game));
  assert.deepEqual([event.score, event.expertScore, more], [score, expertScore, []]);
  assert.deepEqual(await eventsOf(page, 'request'), []);
  const lines = (await copiedBy(page, /^Share your result/)).split('\n');
  assert.equal(lines[0], 'Farkle · Daily challenge · January 31, 2027');
  assert.match(
    lines[1],
    new RegExp(`^Score ${score.toLocaleString('en')} · Expert 7,850 · Skill \\d+%$`),
  );
  assert.deepEqual([[...lines[2]].length, lines[3]], [10, `${shared.site.origin}/#today`]);
  await assertAccessible(page);

  await page.evaluate(() => (window.late = 86_400_000));
  await page.keyboard.press('Escape');
  await untilShown(page, 'Feb 1');
  await press(page, /^Daily/);
  await untilStreakIs(page, 1);
  await reload(page);
  await press(page, /^Daily/);
  assert.deepEqual((await copiedBy(page, /^Share your result/)).split('\n'), lines);
});

it(
  'an import says what came in, and that this device’s attempt at the day counts',
  SLOW,
  async () => {
    const exported = (page) =>
      page.evaluate(async () => (await import('/dist/portal.min.js')).exportBackup());
    const other = await shared.open(
      tag('daily statistics'),
      await tabOn(await shared.browser.createBrowserContext(), '2027-01-31'),
    );
    await play(other);
    const [{ scores }, code] = [await gameOf(other), await exported(other)];

    const page = await open(tag('daily'));
    await page.evaluate(async () => {
      const { legalActions } = await import('/dist/engine.min.js');
      window.board.roll();
      window.board.act(legalActions(window.board.game).findLast(({ action }) => action === 'roll'));
    });
    await play(page);
    const own = await gameOf(page);
    await press(page, /^Settings/);
    await (await page.waitForSelector('::-p-aria(Backup)')).click();
    const name = 'Paste a code from another device';
    await (await page.waitForSelector(`::-p-aria(${name}[role="textbox"])`)).click();
    await page.keyboard.sendCharacter(code);
    await press(page, /^Import code/);
    await page.waitForSelector('::-p-text(Imported 1 daily challenge.)');
    await page.waitForSelector('::-p-text(on this device is the one that counts)');
    await page.keyboard.press('Escape');
    await press(page, /^Your result/);
    await untilShown(page, 'You also played this challenge on another device.');
    assert.match(
      await textOf(page, 'table'),
      new RegExp(`other device, not counted\\s+${scores[0].toLocaleString('en')}`),
    );
    assert.deepEqual(await gameOf(page), own);
  },
);

it('a streak stands while yesterday’s game can still be finished, and no longer', async () => {
  const page = await open(tag('daily'));
  await play(page);
  await press(page, /^Your result/);
  await untilThere(page, 'dialog[open]');
  await page.evaluate(() => (window.late = 86_400_000));
  await page.keyboard.press('Escape');
  await untilShown(page, 'Feb 1');
  await press(page, /^Roll/);
  await page.evaluate(() => (window.late *= 2));
  await press(page, /^Daily/);
  await untilStreakIs(page, 1);
  await page.keyboard.press('Escape');
  await page.evaluate(() => (window.late *= 2));
  await press(page, /^Daily/);
  await untilStreakIs(page, 0);
});

it('a daily board says that it is loading, and then what it is, at any size', async () => {
  const page = await open('');
  const held = [];
  for (const path of partsOf('daily')) shared.site.routes.set(path, (_, __, go) => held.push(go));
  await page.evaluate((markup) => {
    document.body.innerHTML = markup;
    window.board = document.body.firstChild;
  }, tag('daily practice statistics server="/rooms"'));
  await page.waitForSelector('::-p-text(Loading the daily challenge)', { visible: true });
  for (const path of partsOf('daily')) shared.site.routes.delete(path);
  for (const go of held) go();
  await started(page);
  await play(page);
  for (const [width, height] of [
    [280, 560],
    [360, 640],
    [568, 320],
    [1366, 657],
  ]) {
    await page.setViewport({ width, height });
    const seen = await page.evaluate(() => {
      const root = window.board.shadowRoot;
      const [sign, score, lid] = ['.daily-sign strong', '.scores b', '.lid'].map((selector) => {
        const range = new Range();
        range[selector === '.lid' ? 'selectNode' : 'selectNodeContents'](
          root.querySelector(selector),
        );
        return range.getBoundingClientRect();
      });
      return {
        text: root.querySelector('.daily-sign').innerText,
        isOnLid: sign.left >= lid.left && sign.right <= lid.right && sign.top >= lid.top,
        isClear: sign.left >= score.right || sign.top >= score.bottom,
        tools: [...root.querySelectorAll('.tools b')].map(({ textContent }) => textContent).join(),
      };
    });
    const tools = 'Undo,Daily,Practice,Rules,Settings';
    assert.deepEqual(seen, {
      text: 'Daily challenge\nJan 31',
      isOnLid: true,
      isClear: true,
      tools,
    });
  }
});

it('a daily board says so while its code cannot load, and starts when it can', async () => {
  const page = await open('');
  for (const path of partsOf('daily'))
    shared.site.routes.set(path, (request) => request.socket.destroy());
  await page.evaluate((markup) => {
    document.body.innerHTML = markup;
    (window.board = document.body.firstChild).roll();
  }, tag('daily'));
  await untilShown(page, 'Part of the board could not load.');
  assert.deepEqual([await gameOf(page), await eventsOf(page, 'start')], [null, []]);
  for (const path of partsOf('daily')) shared.site.routes.delete(path);
  await passTime(page, 3000);
  await until(page, () => window.board.game?.actions.length === 1);
});

it('a linked position opens on the board that has practice, and is solved by keys', async () => {
  const page = await open(tag('id="plain"') + tag('practice'));
  await page.evaluate((hash) => {
    window.board = document.querySelector('[practice]');
    location.hash = hash;
  }, fixture('practice-link-v1.txt').trim());
  await untilShown(page, 'From a link');
  await press(page, /^Bank 500/);
  const [best, bank] = await rankMoves({ scores: [1150, 2100], dice: [5, 3, 5, 1, 3, 3] });
  await untilShown(page, 'That is a big mistake.');
  for (const { winChance } of [best, bank])
    await untilShown(page, `(${(100 * winChance).toFixed(1)}% to win)`);
  await untilShown(page, 'Banking gives 500. Rolling on gives 1,029 on average.');
  await untilShown(page, 'You will get this puzzle again later.');
  await assertAccessible(page);

  assert.equal(await focused(page), 'Next puzzle');
  await page.keyboard.press('Enter');
  await untilShown(page, 'Pick the dice to keep, then roll or bank.');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Space');
  await press(page, /^Roll \d di/);
  await untilThere(page, '.lesson-verdict p');
  assert.match(await textOf(page, 'table'), /When to bank\s+[01] of 2/);
  await page.keyboard.press('Enter');
  await untilShown(page, 'Pick the dice to keep, then roll or bank.');
  const scoring = 'farkle-board[practice] >>> .lesson-dice [data-scores]';
  await page.keyboard.press(await page.$eval(scoring, ({ ariaLabel }) => /\d/.exec(ariaLabel)[0]));
  await untilThere(page, '.lesson-dice [aria-pressed=true]');
  await page.keyboard.press('r');
  await untilThere(page, '.lesson-verdict p');
  assert.equal(await focused(page), 'Next puzzle');
  await page.keyboard.press('Escape');
  await until(page, () => !location.hash);
  assert.deepEqual((await gameOf(page, 1)).actions, []);
});

it('statistics stand beside the record, and stay cleared', async () => {
  const page = await open(tag('statistics storage-key="k" seed="a" rules=\'{"target":3000}\''));
  await play(page);
  await page.evaluate(() => (window.board.seed = 'b'));
  await play(page);
  await press(page, /^Settings/);
  await press(page, /^Record/, 'tab');
  await page.waitForSelector('::-p-aria(Your skill, game by game[role="image"])');
  assert.match(
    await textOf(page, '.tiles'),
    /^Games played\s+2\s+Best turn\s+[\d,]+\s+Average points per turn/,
  );
  await assertAccessible(page);

  await press(page, /^Clear statistics/);
  assert.equal(await focused(page), 'Keep statistics');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await untilShown(page, 'Finish a game to see your statistics.');
  await reload(page);
  await press(page, /^Settings/);
  await press(page, /^Record/, 'tab');
  await untilShown(page, 'Finish a game to see your statistics.');
});

it('statistics open on the board’s own rules, whichever were played last', async () => {
  const page = await open(tag('statistics seed="a" rules="greed"'));
  await play(page);
  await page.evaluate(() => (window.board.rules = 'tavern'));
  await play(page);
  await page.evaluate(() => (window.board.rules = 'greed'));
  await press(page, /^Settings/);
  await press(page, /^Record/, 'tab');
  await untilThere(page, '.statistics summary');
  assert.match(await textOf(page, '.statistics > p'), /Greed/);
});

it('the player picks a language, which lasts, and Arabic runs right to left', async () => {
  const page = await open(tag('lang="de"'));
  await press(page, /^Optionen/);
  await (await page.waitForSelector('::-p-aria(Sprache[role="combobox"])')).select('العربية');
  await untilThere(page, '[lang=ar]');
  await page.reload();
  await started(page);
  await untilThere(page, '[lang=ar]');
  const leftOf = (part) =>
    page.$eval(`farkle-board >>> ${part}`, (one) => one.getBoundingClientRect().left);
  assert.ok((await leftOf('[part~=roll]')) > (await leftOf('[part~=bank]')));
  assert.ok((await leftOf('[part=circle]')) > (await leftOf('[part=lid]')));

  await press(page, /^الإعدادات/);
  await untilThere(page, 'dialog[open]');
  const start = await leftOf('[role=tab]:focus');
  await page.keyboard.press('ArrowLeft');
  assert.ok((await leftOf('#tab-rules:focus')) < start);

  await page.evaluate(() => (window.board.locked = 'language'));
  await untilThere(page, '[lang=de][dir=ltr]');
});

it('the score sheet’s arrow keys follow the line in Arabic', async () => {
  const page = await open(tag('lang="ar" dice="real" players="Ann, Bo"'));
  await page.evaluate(() =>
    [300, 450].forEach((points) => window.board.act({ action: 'enter', points })),
  );
  const first = '.lines button[data-column="0"]';
  await untilThere(page, first);
  const entry = await page.$(`farkle-board >>> ${first}`);
  await entry.focus();
  await page.keyboard.press('ArrowLeft');
  assert.match(await focused(page), /450/);
  const next = await page.$('farkle-board >>> .lines :focus');
  assert.ok((await next.boundingBox()).x < (await entry.boundingBox()).x);
});
