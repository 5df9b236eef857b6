/** A double press acts once on every button, and quick presses on controls that stay all count. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { gameOf, until, untilShown, untilThere, useSite } from '../support/board-page.js';
import { newTab } from '../support/chromium.js';
import { button } from '../support/controls.js';
import { SLOW } from '../support/extent.js';
import { fixture } from '../support/fixture.js';
import { seedWith } from '../support/seeds.js';

const shared = useSite();

/** Between the two presses. The events carry their times, so a slow machine changes nothing. */
const GAP_S = 0.15;

/** A link lies behind everything, and the page counts what reaches it. */
const HOST = `<style>body { margin: 0 } main { position: relative; margin-top: 70px }</style>
  <a href="#behind" style="position: fixed; inset: 0" onpointerdown="heard++" onclick="heard++"></a>
  <main></main><script>var heard = 0</script>`;

/** Like the pad's keys, these stay where they are, and each press counts. No other button may act twice. */
const STAYING = /^(Die |Undo|Redo|Previous|Next$|Copy|Save (CSV|as)|Print|.* file)/;

async function openHost() {
  const tab = await newTab(shared.profile);
  await tab.setViewport({ width: 360, height: 640, hasTouch: true, isMobile: true });
  await tab.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  const page = await shared.open(HOST, tab);
  page.input = await page.createCDPSession();
  await page.evaluate(`window.everything = ${everything}; window.nameOf = ${nameOf}`);
  await page.evaluate(watchCopying);
  return page;
}

/** Runs in the page. Nothing on view shows that the clipboard has yet to answer. */
function watchCopying() {
  const { clipboard } = navigator;
  const write = clipboard.writeText.bind(clipboard);
  clipboard.writeText = (text) => (window.copying = write(text));
}

/** Runs in the page: every element, in any shadow root. */
function everything(root = document) {
  return [...root.querySelectorAll('*')].flatMap((one) => [
    one,
    ...(one.shadowRoot ? everything(one.shadowRoot) : []),
  ]);
}

function nameOf(control) {
  return control.ariaLabel ?? control.textContent.replace(/\s+/g, ' ').trim();
}

/** Waits until nothing loads, copies or changes, and gives all that a stray press could have changed. */
function settled(page) {
  return page.evaluate(async () => {
    for (let last; ;) {
      await Promise.allSettled([window.copying]);
      const all = everything();
      const now = JSON.stringify({
        heard: window.heard,
        address: location.hash,
        game: window.board?.game?.actions,
        text: all.filter((one) => one.shadowRoot).map(({ shadowRoot }) => shadowRoot.textContent),
        fields: all.flatMap((one) => (one.matches('input') ? [one.value, one.checked] : [])),
        folds: all.flatMap((one) => (one.matches('details') ? one.open : [])),
      });
      if (now === last && !all.some((one) => one.matches('progress:not([max])'))) return now;
      last = now;
      await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
    }
  });
}

async function pressAt(page, by, [x, y], timestamp, clickCount = 1) {
  if (by === 'touch') {
    const touch = (type, touchPoints) =>
      page.input.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
    await touch('touchStart', [{ x, y }]);
    await touch('touchEnd', []);
  } else {
    for (const type of ['mousePressed', 'mouseReleased']) {
      const event = { type, x, y, button: 'left', clickCount, timestamp };
      await page.input.send('Input.dispatchMouseEvent', event);
    }
  }
}

function middleOf(control) {
  return control.evaluate((one) => {
    one.scrollIntoView({ block: 'nearest' });
    const { x, y, width, height } = one.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  });
}

let clock = 0;

/** A time that is well after the last press. */
function later() {
  return (clock = Math.max(Date.now() / 1000, clock + 1));
}

/** Gives what was on view after each press. The second is a little off, and finds the first's work done. */
async function pressTwice(page, by, control) {
  const [x, y] = await middleOf(control);
  const start = later();
  const opensDialog = await control.evaluate(({ ariaHasPopup }) => !!ariaHasPopup);
  await pressAt(page, by, [x, y], start);
  if (opensDialog) await untilThere(page, 'dialog[open]');
  const once = await settled(page);
  await pressAt(page, by, [x + 3, y - 2], start + GAP_S, 2);
  return [once, await settled(page)];
}

async function setBoard(page, attributes, actions = []) {
  await page.evaluate(
    (given, list) => {
      localStorage.clear();
      document.querySelector('main').innerHTML =
        `<farkle-board ${given} speed="instant" tips="off" storage-key="none"
          style="height: 560px"></farkle-board>`;
      window.board = document.querySelector('farkle-board');
      for (const action of list) window.board.act(action);
    },
    attributes,
    actions,
  );
  await until(page, () => window.board.game);
  return settled(page);
}

/** The names of the buttons and tabs that can be pressed now, but for the pad's keys. */
function namesOn(page) {
  return page.evaluate(() => {
    const scope = window.board.shadowRoot.querySelector('dialog') ?? window.board.shadowRoot;
    window.controls = everything(scope).filter(
      (one) =>
        one.matches('button:enabled:not([aria-disabled=true], [part~=key])') &&
        one.checkVisibility(),
    );
    return window.controls.map(nameOf);
  });
}

async function controlNamed(page, name) {
  // A past sheet's name has the time of day in it.
  const timeless = (text) => text.replace(/\w+ \d+, \d+, \d+:\d\d\s[AP]M/, '');
  const index = (await namesOn(page)).map(timeless).indexOf(timeless(name));
  assert.ok(index >= 0, `no button is named ${name}`);
  return page.evaluateHandle((at) => window.controls[at], index);
}

/** Presses twice on each button of a scene, and on each that those bring up. Gives their names. */
async function explore(page, by, [attributes, actions]) {
  const seen = new Set();
  const paths = [];
  const discover = async (path) => {
    const title = await page.evaluate(
      () => window.board.shadowRoot.querySelector('dialog')?.ariaLabel,
    );
    for (const name of await namesOn(page)) {
      // Buttons of one kind differ only in their figures, or in what follows the first words.
      const kind = `${name === 'Close' ? title : ''} ${name.split(/[\d,:]/)[0]}`;
      if (!seen.has(kind) && !STAYING.test(name)) paths.push([...path, name]);
      seen.add(kind);
    }
  };
  await setBoard(page, attributes, actions);
  await discover([]);
  for (const path of paths) {
    let before = await setBoard(page, attributes, actions);
    for (const name of path.slice(0, -1)) {
      await (await controlNamed(page, name)).evaluate((control) => control.click());
      before = await settled(page);
    }
    const [once, twice] = await pressTwice(page, by, await controlNamed(page, path.at(-1)));
    assert.equal(twice, once, path.join(' > '));
    if (once !== before) await discover(path);
  }
  return paths.map((path) => path.at(-1));
}

const enter = (points) => ({ action: 'enter', points });
const ROLL = { action: 'roll' };
const PAIR = `players="Ann, Bo" seed="${seedWith('666...', '1.....')}"`;

/** Attributes, actions, and some of the buttons that have to be found. */
const SCENES = {
  'a game under way': [
    `players="Ann, Bo, Cy" seed="${seedWith('666...', '5..')}" rules='{"piggyback":true}'`,
    [ROLL],
    [/^Settings/, /^Close/, /^Remove player/, /^Add a player/, /^Take over/, /^Keep playing/],
  ],
  'the end of a game': [
    `${PAIR} rules='{"target":500}' locked="all"`,
    [ROLL, { action: 'bank', keep: [6, 6, 6] }, ROLL],
    [/^Bank and lose/, /^Review game/, /^Play again/],
  ],
  'the scorepad': [
    'dice="real" locked="dice" players="Ann, Bo, Cy"',
    [enter(350), enter(500)],
    [/^Join the game/, /^Farkle/, /^Sheet/, /^Start the game/, /^Move player/],
  ],
};

describe('a double press acts once', () => {
  for (const [name, scene] of Object.entries(SCENES)) {
    for (const by of name === 'the end of a game' ? ['touch', 'mouse'] : ['touch']) {
      const isSample = name === 'the end of a game' && by === 'touch';
      it(`on every button of ${name}, by ${by}`, isSample ? {} : SLOW, async (t) => {
        const page = await openHost();
        const names = await explore(page, by, scene);
        t.diagnostic(names.join(' | '));
        const missing = scene[2].filter((wanted) => !names.some((one) => wanted.test(one)));
        assert.deepEqual([missing, page.errors], [[], []]);
      });
    }
  }

  it('in practice', async () => {
    const page = await openHost();
    await setBoard(page, 'practice');
    await page.evaluate((hash) => (location.hash = hash), fixture('practice-link-v1.txt').trim());
    for (const name of [/^Bank 500/, /^Next puzzle/]) {
      await untilThere(page, '.lesson');
      assert.equal(...(await pressTwice(page, 'touch', await button(page, name))), `${name}`);
    }
  });

  it('in a record that stands alone on a page', async () => {
    const page = await openHost();
    await page.evaluate(async () => {
      const { openRecord } = await import('/dist/portal.min.js');
      openRecord('box').add({ id: 'a', variant: 'v', level: 'l', outcome: 'win', at: 1 });
      document.querySelector('main').innerHTML = '<game-record game="box"></game-record>';
    });
    for (const name of [/^Clear/, /^Keep/, /^Clear/, /^(Yes|Clear)/]) {
      assert.equal(...(await pressTwice(page, 'touch', await button(page, name))), `${name}`);
    }
  });

  it('by Enter, wherever the first press sends the focus', async () => {
    const page = await openHost();
    await setBoard(page, PAIR, [ROLL]);
    const pressEnter = async (timestamp) => {
      for (const type of ['keyDown', 'keyUp']) {
        const key = { key: 'Enter', code: 'Enter', windowsVirtualKeyCode: 13, text: '\r' };
        await page.input.send('Input.dispatchKeyEvent', { ...key, type, timestamp });
      }
      return settled(page);
    };
    for (const name of [/^Bank/, /^Settings/, /^Close/]) {
      await (await button(page, name)).focus();
      const [start, before] = [later(), await settled(page)];
      const once = await pressEnter(start);
      assert.notEqual(once, before, `${name}`);
      assert.equal(await pressEnter(start + GAP_S), once, `${name}`);
    }
  });
});

describe('a press counts', () => {
  /** Presses these spots, or the middles of these buttons, in quick succession. */
  async function pressQuickly(page, by, ...targets) {
    let time = later();
    for (const target of targets) {
      const spot = Array.isArray(target) ? target : await middleOf(await button(page, target));
      await pressAt(page, by, spot, (clock = time += GAP_S));
      await settled(page);
    }
  }

  for (const by of ['touch', 'mouse']) {
    it(`on keys, on their neighbours and on Undo, however quick, by ${by}`, async () => {
      const page = await openHost();
      await setBoard(page, 'dice="real" players="Ann, Bo"', [100, 200, 300].map(enter));
      await pressQuickly(page, by, /^Undo/, /^Undo/);
      assert.deepEqual((await gameOf(page)).scores, [100, 0]);

      const { x, y } = await (await button(page, /^00$/)).boundingBox();
      await pressQuickly(page, by, /^1$/, /^1$/, [x - 10, y + 20], [x + 6, y + 20]);
      await untilShown(page, 'Bank 11,500');

      await setBoard(page, 'dice="real" players="Ann, Bo"');
      await pressQuickly(
        page,
        by,
        /^Combos/,
        /^a 1/,
        /^a 1/,
        /^three 2s/,
        /^One more/,
        /^One more/,
      );
      await untilShown(page, 'Bank 2,200');
    });
  }

  it('on what has come under the finger, once the moment has passed', async () => {
    const page = await openHost();
    await setBoard(page, PAIR);
    await pressQuickly(page, 'touch', /^Settings/);
    const spot = await middleOf(await button(page, /^Close/));
    await pressQuickly(page, 'touch', spot);
    await pressQuickly(page, 'touch', spot);
    await until(page, () => location.hash === '#behind');
  });

  it('on the page just beside the board, however quick', async () => {
    const page = await openHost();
    await setBoard(page, PAIR);
    await pressQuickly(page, 'mouse', [180, 76], [180, 64]);
    assert.equal(await page.evaluate(() => location.hash), '#behind');
  });
});
