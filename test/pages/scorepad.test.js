/** The scorepad on whole pages: a family's game on a phone, its fit, and what leaves the page. */

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { eventsOf, gameOf, reload, started, untilShown, useSite } from '../support/board-page.js';
import { newTab } from '../support/chromium.js';
import { passTime, withClock } from '../support/clock.js';
import { button, press, until } from '../support/controls.js';
import { sample } from '../support/extent.js';
import { misfits } from '../support/misfits.js';
import { partsOf } from '../support/parts.js';

const shared = useSite();
const PHONE = { width: 360, height: 640 };
const tag = (attributes = 'players="Ann, Bo"') =>
  `<farkle-board dice="real" ${attributes}></farkle-board>`;

async function open(body, viewport = PHONE, prepare = () => {}) {
  const tab = await newTab(shared.profile);
  await tab.setViewport(viewport);
  await tab.evaluateOnNewDocument(prepare);
  const page = await shared.open(body, tab);
  await until('the scorepad', () => page.$('farkle-board >>> .scorepad'));
  return page;
}

async function presses(page, ...names) {
  for (const name of names)
    await press(page, typeof name === 'string' ? new RegExp(`^${name}$`) : name);
}

/** Each turn is its keys, or none for a farkle. */
async function turns(page, ...entries) {
  for (const keys of entries) {
    assert.ok(keys.length < 4, 'with Bank, a turn takes at most four taps');
    await presses(page, ...keys, keys.length ? /^Bank/ : /^Farkle/);
  }
}

async function fill(page, name, text) {
  const field = await page.waitForSelector(`::-p-aria([name="${name}"][role="textbox"])`);
  await field.click({ count: 3 });
  await field.type(text);
}

const act = (page, ...list) =>
  page.evaluate((actions) => {
    for (const one of actions)
      window.board.act(typeof one === 'number' ? { action: 'enter', points: one } : one);
    return window.board.updateComplete;
  }, list);
const scores = async (page) => (await gameOf(page)).scores;

test('the demo keeps a game of four on a phone, with mistakes, a late arrival and a reload', async () => {
  const page = await newTab(shared.profile);
  await page.setViewport(PHONE);
  await page.goto(`${shared.site.origin}/site/scorepad.html`);
  await started(page);
  await button(page, /^Start the game/);
  await fill(page, 'Name of player 1', 'Bo');
  await fill(page, 'Name of player 2', 'Ann');
  await page.keyboard.press('Enter');
  await fill(page, 'Name of player 3', 'Cy');
  await presses(page, 'Move player 2 up');
  await page.select('farkle-board >>> [aria-label="Which rules"]', 'Greed');
  await presses(page, /^Start the game/);
  assert.deepEqual((await gameOf(page)).seats, [{ name: 'Ann' }, { name: 'Bo' }, { name: 'Cy' }]);

  await turns(page, [], [], ['8', '00']);
  await turns(page, ['1', '50']);
  await untilShown(page, 'First bank needs 300');
  await turns(page, ['7', '0', '00']);
  await untilShown(page, '7,000 in one turn is rare');
  await presses(page, 'Enter again');
  await turns(page, ['1', '0', '50'], ['4', '50']);
  await presses(page, /^Players/);
  await fill(page, 'Name', 'Di');
  await fill(page, 'Starting points', '450');
  await presses(page, 'Join the game');
  await turns(page, ['2', '00']);
  await presses(page, 'Combos', /^three 4s/, /^a 5/, /^Bank 450/);
  assert.deepEqual(await scores(page), [1050, 450, 1000, 900]);

  await reload(page);
  await presses(page, /^Ann, round 2: \+1,050/);
  await fill(page, 'The turn’s points', '1.500');
  await page.keyboard.press('Enter');
  await turns(page, ['1', '5', '00'], [], ['5', '00'], []);
  await untilShown(page, 'Ann wins!');
  assert.deepEqual(await scores(page), [3000, 450, 1500, 900]);

  await presses(page, /^Ann, round 3/, 'Farkle');
  await untilShown(page, 'The game is no longer over.');
  await presses(page, 'Leave as it is', /^Play again/);
  await untilShown(page, 'Bo to roll.');
  assert.deepEqual(await scores(page), [0, 0, 0, 0]);
  assert.deepEqual(page.errors, []);
});

test('no button moves or changes places as dice are tapped in and taken back', async () => {
  const page = await open(tag());
  const places = () =>
    page.$$eval('farkle-board >>> .tray button', (all) =>
      all.map((one) => `${one.className} ${JSON.stringify(one.getBoundingClientRect())}`),
    );
  await act(page, 500);
  await presses(page, 'Dice');
  const before = await places();
  await presses(page, ...[...'111233'].map((face) => `Enter a ${face}`));
  assert.deepEqual(await places(), before);
  await (await button(page, /^Undo/)).click({ count: 2 });
  const [added, ...others] = await places();
  assert.match(added, /^redo /);
  assert.deepEqual([others, (await gameOf(page)).actions], [before, []]);
  await (await button(page, /^Farkle/)).click({ count: 2 });
  assert.equal((await gameOf(page)).turn, 1);
});

test('it fits at every size, with two seats and eight, in every mode', async () => {
  const sizes = [
    [568, 320],
    [296, 336],
    [740, 360],
    [360, 560],
    [375, 553],
    [1366, 657],
  ];
  const eight = 'Ann, Bo, Alexandra Smith, Alexander Smith, Eve, Flo, Gus, Hannah';
  const found = new Set();
  for (const attributes of ['players="Ann, Bo" lang="fr"', `players="${eight}" lang="de"`]) {
    const page = await open(
      tag(`${attributes} rules='{"opening":500}' storage-key="none" speed="instant"`),
    );
    await until('the words', async () => !(await page.$('farkle-board >>> [data-blank]')));
    const look = async (what) => {
      for (const [width, height] of sample(sizes, 2)) {
        await page.setViewport({ width, height });
        const all = await page.$eval('farkle-board', misfits);
        const isWhole = await page.evaluate(
          () => document.documentElement.scrollHeight <= innerHeight,
        );
        for (const misfit of isWhole ? all : [...all, 'scrolls'])
          found.add(`${width}×${height}, ${what}: ${misfit}`);
      }
    };
    await look('the opening');
    await act(page, 1250);
    await look('the opening after a bank');
    await act(page, 10_000);
    for (const mode of [2, 1, 3]) {
      await page.click(`farkle-board >>> .modes :nth-child(${mode})`);
      await page.click('farkle-board >>> .keys :nth-child(5)');
      await look(`mode ${mode}`);
    }
    await act(page, { action: 'roll', dice: [5, 5, 5, 2, 3, 1] });
    await look('a roll');
    await act(page, { action: 'bank', keep: [5, 5, 5] });
    while ((await gameOf(page)).winner === null) await act(page, 0);
    await look('the end');
  }
  assert.deepEqual([...found], []);
});

test('the sheet shows only whole columns, whoever is to play', async () => {
  const page = await open(tag('players="Ann, Bo, Cy, Di, Eve, Flo, Gus"'));
  const isCut = (lines) => {
    const { left, right } = lines.getBoundingClientRect();
    const [margin, ...heads] = [...lines.querySelectorAll('thead th')].map((head) =>
      head.getBoundingClientRect(),
    );
    const edges = [left + margin.width, right];
    return heads.some((head) =>
      edges.some((edge) => head.left < edge - 3 && head.right > edge + 3),
    );
  };
  for (let turn = 0; turn < 7; turn++) {
    await act(page, 3500);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    assert.equal(await page.$eval('farkle-board >>> .lines', isCut), false, `turn ${turn}`);
  }
});

test('the sheet is printed by itself, and copied and saved as CSV', async () => {
  const page = await open(`<h1>Host</h1>${tag('players="<b>Ann, Bo"')}`, PHONE, () => {
    window.print = () => (top.printed = document.body.innerText.replace(/\s+/g, ' '));
    navigator.clipboard.writeText = async (text) => void (window.copied = text);
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => createObjectURL((window.saved = blob));
    HTMLAnchorElement.prototype.click = () => {};
  });
  await act(page, 350, 0);
  await presses(page, /^Sheet/, 'Print', 'Copy as text', 'Save as spreadsheet');
  const [printed, copied, saved] = await page.evaluate(async () => [
    window.printed,
    window.copied,
    await window.saved.text(),
  ]);
  assert.match(
    printed,
    /^Farkle .* Standard Round <b>Ann Bo 1 \+350 350 Farkle 0 .*Total 350 0 Not finished/,
  );
  assert.match(
    copied,
    /^Round,<b>Ann \(Points\),.*\n1,350,350,0,0\nTotal,,350,,0\nNot finished,,,,$/,
  );
  assert.equal(saved, copied);
});

test('the browser’s own Print has every column, the totals and the winner, and then the board is back', async () => {
  const names = ['Grandma', 'Grandpa', 'Alexandra', 'Alexander', 'Eve', 'Flo', 'Gus', 'Hannah'];
  const page = await open(tag(`players="${names}" rules='{"lastTurn":false}' storage-key="none"`));
  await act(page, 100, 200, 300, 400, 500, 600, 700, 10_000);
  await page.setViewport({ width: 700, height: 1000 });
  await page.emulateMediaType('print');
  const [text, isWhole] = await page.evaluate(() => {
    dispatchEvent(new Event('beforeprint'));
    const shown = [...window.board.shadowRoot.children].filter((one) => one.offsetHeight);
    const cells = shown.flatMap((one) => [...one.querySelectorAll('th, td')]);
    return [
      shown.map((one) => one.innerText.replace(/\s+/g, ' ')).join(),
      cells.every((cell) => cell.getBoundingClientRect().right <= innerWidth),
    ];
  });
  assert.ok(isWhole && text.includes(names.join(' ')), text);
  assert.match(
    text,
    /Total 100 200 300 400 500 600 700 10,000 Hannah wins! [^A-Z]*Final score: [^A-Z]*$/,
  );
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  assert.ok(await page.$eval('farkle-board >>> .tray', (tray) => tray.offsetHeight));
});

test('names stand once, and keep the letters that tell them apart', async () => {
  const page = await open(tag('players="Grandma, Grandpa, Alexandra, Alexander, Bo"'));
  await page.waitForSelector('::-p-aria([name="Grandma 0"][role="columnheader"])');
  const tails = await page.$$eval('farkle-board >>> .name i', (all) =>
    all.filter((one) => one.offsetWidth).map((one) => getComputedStyle(one, '::after').content),
  );
  assert.deepEqual(tails, ['"ma"', '"pa"', '"ra"', '"er"']);
});

test('the opening is told before a bank is tried, to those who have yet to make it', async () => {
  const page = await open(tag('players="Ann, Bo" rules="boxed" storage-key="none"'));
  const told = () =>
    page.$$eval('farkle-board >>> :is([data-next], [part=status])', (all) =>
      all.map((one) => one.innerText),
    );
  assert.deepEqual(await told(), ['500+', 'Ann to roll. A first bank needs 500.']);
  await act(page, 500, 0);
  assert.deepEqual(await told(), ['', 'Farkle! Bo scores nothing. Ann to roll.']);
});

test('five tools stand in one row, with Rules among them', async () => {
  const page = await open(tag());
  for (const width of [296, 360, 740]) {
    await page.setViewport({ width, height: 560 });
    const tools = await page.$$eval('farkle-board >>> .tools button', (all) =>
      all
        .filter((one) => one.offsetWidth)
        .map((one) => [one.querySelector('b').innerText, one.offsetTop]),
    );
    assert.deepEqual(
      tools.map(([name]) => name),
      ['Undo', 'Sheet', 'New game', 'Rules', 'Settings'],
    );
    assert.equal(new Set(tools.map(([, top]) => top)).size, 1);
  }
});

test('Leave asks first, a latecomer picks a place, and whoever comes back has their column', async () => {
  const page = await open(tag('players="Ann, Bo, Cy" storage-key="none"'));
  await act(page, 100, 600);
  await presses(page, /^Players/, 'Leave: Bo', 'Keep playing');
  assert.deepEqual((await gameOf(page)).left, [false, false, false]);
  await presses(page, 'Leave: Bo', 'Leave the game', /^Players/, 'Leave: Cy');
  await untilShown(page, 'That ends the game, and Ann wins.');
  await presses(page, 'Keep playing');
  await fill(page, 'Name', 'Di');
  await page.select('farkle-board >>> select[name=after]', '0');
  await presses(page, 'Join the game', /^Players/, 'Come back: Bo');
  const heads = await page.$eval('farkle-board >>> thead', (head) => head.innerText);
  assert.equal(heads.replace(/\s+/g, ' ').trim(), 'Round Ann 100 Di 0 Bo 600 Cy 0');
});

test('the set-up leads back to dice on the screen, unless the host has locked the dice', async () => {
  const name = 'Play with dice on the screen';
  const locked = await open(tag('locked="dice" storage-key="none"'));
  await button(locked, /^Start the game/);
  assert.equal(await locked.$(`::-p-aria(${name})`), null);
  const page = await open(tag('storage-key="none"'));
  await presses(page, name, /^Roll/);
  assert.equal((await gameOf(page)).actions.length, 1);
});

test('the screen stays awake while a game runs, also after the page was hidden', async () => {
  const page = await open(tag('rules="tavern"'), PHONE, () => {
    window.locks = new Set();
    navigator.wakeLock.request = async () => {
      const lock = { release: async () => window.locks.delete(lock) };
      return (window.locks.add(lock), lock);
    };
  });
  const holds = (count) =>
    until(`${count} locks`, () => page.evaluate((wanted) => window.locks.size === wanted, count));
  await holds(0);
  await presses(page, /^Start the game/);
  await holds(1);
  await page.evaluate(
    () => (window.locks.clear(), document.dispatchEvent(new Event('visibilitychange'))),
  );
  await holds(1);
  await act(page, 4000);
  await holds(0);
  await presses(page, /^Undo/);
  await holds(1);
  await page.evaluate(() => window.board.remove());
  await holds(0);
});

test('a refusal to keep the screen awake is followed by another request at the next tap', async () => {
  const page = await open(tag('rules="tavern"'), PHONE, () => {
    navigator.wakeLock.request = async () => {
      window.answer = window.isAllowed ? 'granted' : 'refused';
      if (!window.isAllowed) throw new DOMException('', 'NotAllowedError');
      return { release: async () => {} };
    };
  });
  const answered = (answer) =>
    until(answer, () => page.evaluate((wanted) => window.answer === wanted, answer));
  await presses(page, /^Start the game/);
  await answered('refused');
  await page.evaluate(() => (window.isAllowed = true));
  await presses(page, /^Farkle/);
  await answered('granted');
});

test('a scorepad that cannot load is told of and tried again, and the game is kept', async () => {
  const page = await open(tag());
  await act(page, 350);
  for (const path of partsOf('scorepad'))
    shared.site.routes.set(path, (_request, response) => response.writeHead(503).end());
  await withClock(page);
  await page.setCacheEnabled(false);
  await reload(page);
  await untilShown(page, 'could not load');
  await act(page, 500);
  for (const path of partsOf('scorepad')) shared.site.routes.delete(path);
  await passTime(page, 3000);
  await turns(page, ['1', '00']);
  assert.deepEqual([await scores(page), (await eventsOf(page, 'error')).length], [[450, 500], 1]);
  assert.equal(await page.$('farkle-board >>> [part=notice]'), null);
});

test('with the board’s dice, a player resigns in Settings', async () => {
  const page = await shared.open('<farkle-board seed="a" speed="instant"></farkle-board>');
  await presses(page, /^Roll/, /^Settings/);
  await page.locator('::-p-aria(Give up this game)').click();
  await presses(page, 'Resign');
  await untilShown(page, 'You leave the game. Medium wins!');
});

test('an earlier sheet is opened, corrected, printed and removed, while a sum waits', async () => {
  const attributes = `players="Ann, Bo" rules='{"target":1000,"lastTurn":false}'`;
  const page = await open(tag(attributes), PHONE, () => {
    window.print = () => (top.printed = document.body.innerText.replace(/\s+/g, ' '));
  });
  await act(page, 600, 300, 400);
  await presses(page, /^Play again/);
  await turns(page, ['2', '00']);
  await presses(page, '3', '50');
  await reload(page);

  await presses(
    page,
    /^Sheet/,
    'Earlier sheets',
    /^Ann wins!.*Ann ?: 1,000 ?Bo ?: 300/,
    /^Bo, round 1: \+300/,
  );
  await fill(page, 'The turn’s points', '1050');
  await presses(page, 'Save', 'Correct it', 'Print');
  assert.match(await page.evaluate(() => window.printed), /\+1,050 1,050 Total 600 1,050 Bo wins!/);
  const [{ winner, scores: totals, corrected }] = await eventsOf(page, 'end');
  assert.deepEqual([winner, totals, corrected], [1, [600, 1050], true]);

  await presses(page, 'Earlier sheets', /^Bo wins!/, 'Remove sheet');
  await untilShown(page, 'Remove this sheet for good?');
  await presses(page, 'Remove sheet');
  await untilShown(page, 'There are no earlier sheets.');
  await presses(page, 'Close', /^Bank 350/);
  assert.deepEqual([await scores(page), page.errors], [[350, 200], []]);
});

test('a game that was left is played on from its sheet', async () => {
  const page = await open(tag());
  await act(page, 600, 300);
  await presses(
    page,
    /^New game/,
    'Start a new game',
    'Earlier sheets',
    /^Not finished/,
    'Play on',
  );
  await turns(page, ['1', '00']);
  assert.deepEqual(await scores(page), [700, 300]);
});

test('undo() takes back a correction as the button does, and Redo brings it back', async () => {
  const page = await open(tag());
  await act(page, 500, 600);
  await presses(page, /^Ann, round 1/);
  await fill(page, 'The turn’s points', '550');
  await presses(page, 'Save');
  await page.evaluate(() => window.board.undo());
  assert.deepEqual(await scores(page), [500, 600]);
  await presses(page, /^Redo/);
  assert.deepEqual(await scores(page), [550, 600]);
});
