/** What pages do to a script and an element: load twice, move, remove, set early, restyle. */

import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { button, press, sees, until } from '../support/controls.js';
import { actionsOn, ATTRIBUTES, BOARD, playOpening } from './opening.js';
import { SCRIPT, scriptTag, useVisit } from './visit.js';

const visit = useVisit();

describe('the script', () => {
  it('may meet a second copy, whose definition is skipped', async () => {
    const urls = [SCRIPT, visit.cdn.origin + SCRIPT];
    await visit.open(BOARD, { head: urls.map(scriptTag).join('') });
    const isDefined = async (url) =>
      (await import(url)).FarkleBoard === customElements.get('farkle-board');
    assert.equal(await visit.page.evaluate(isDefined, urls[0]), true);
    assert.equal(await visit.page.evaluate(isDefined, urls[1]), false);
    await playOpening(visit.page);
  });

  it('leaves another version’s definition alone', async () => {
    const older =
      "<script>customElements.define('farkle-board', class Older extends HTMLElement {})</script>";
    await visit.open(BOARD, { head: older + scriptTag(SCRIPT) });
    assert.equal(
      await visit.page.$eval('farkle-board', (board) => board.constructor.name),
      'Older',
    );
  });

  it('may have a query string, and still loads nothing twice', async () => {
    await visit.open(BOARD, { head: scriptTag(`${SCRIPT}?ver=6.4`) });
    await playOpening(visit.page);
    await press(visit.page, /^Settings/);
    await button(visit.page, /^Close/);
    const { requests } = visit.site;
    assert.deepEqual(requests, [...new Set(requests)]);
    assert.deepEqual(visit.warnings, []);
  });
});

/** Runs before a page's scripts, and keeps what is alive in `window.alive`. */
function watchResources() {
  const alive = (window.alive = { timers: new Set(), workers: new Set() });
  const { setTimeout, clearTimeout } = window;
  window.setTimeout = (callback, delay) => {
    const id = setTimeout(() => callback(alive.timers.delete(id)), delay);
    alive.timers.add(id);
    return id;
  };
  window.clearTimeout = (id) => clearTimeout(id, alive.timers.delete(id));
  window.Worker = class extends Worker {
    constructor(url) {
      alive.workers.add(super(url));
    }
    terminate() {
      alive.workers.delete(this);
      super.terminate();
    }
  };
}

async function pageListeners(page) {
  const client = await page.createCDPSession();
  const types = [];
  for (const expression of ['window', 'document']) {
    const { objectId } = (await client.send('Runtime.evaluate', { expression })).result;
    const { listeners } = await client.send('DOMDebugger.getEventListeners', { objectId });
    types.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return types.sort();
}

describe('the element', () => {
  it('keeps its game when it is moved in the computer’s turn', async () => {
    const mover = `<script>addEventListener('farkle-roll', ({ target }) =>
      document.querySelector('div:empty').append(target))</script>`;
    await visit.open(`<div>${BOARD}</div><div></div>`, { head: mover + scriptTag(SCRIPT) });
    await playOpening(visit.page);
    assert.equal((await visit.heard()).starts, 1);
  });

  it('keeps an open panel modal when it is moved, so that Escape still closes it', async () => {
    const { page } = visit;
    await visit.open(`<div>${BOARD}</div><div></div>`);
    await press(page, /^Settings/);
    await button(page, /^Close/);
    await page.$eval('farkle-board', (board) => document.querySelector('div:empty').append(board));
    assert.ok(await page.$('farkle-board >>> dialog:modal'));
    await page.keyboard.press('Escape');
    await page.waitForSelector('farkle-board >>> dialog', { hidden: true });
    await playOpening(page);
  });

  const moments = [
    ['between the computer’s moves', 'speed="slow"', 'timers'],
    ['while it solves house rules', `rules='{"target":20000}'`, 'workers'],
  ];
  for (const [when, attribute, resource] of moments) {
    it(`leaves no timer, worker or listener when it is removed ${when}`, async () => {
      const { page } = visit;
      await page.evaluateOnNewDocument(watchResources);
      // A worker that never answers stands for a long solve.
      visit.answer('/dist/solver-worker.js', 'text/javascript', 'postMessage({ progress: 0.1 })');
      await visit.open('');
      const listeners = await pageListeners(page);
      const markup = `<farkle-board ${attribute} ${ATTRIBUTES}></farkle-board>`;
      await page.$eval('body', (body, markup) => void (body.innerHTML = markup), markup);
      assert.notDeepEqual(await pageListeners(page), listeners);

      const removeIfBusy = (board, resource) => {
        if (!board.game?.actions.length || !window.alive[resource].size) return 0;
        (window.removed = board).remove();
        return board.game.actions.length;
      };
      const played = await until(resource, () =>
        page.$eval('farkle-board', removeIfBusy, resource),
      );
      await page.waitForNetworkIdle({ concurrency: 1 });
      const left = () => [
        window.alive.timers.size,
        window.alive.workers.size,
        window.removed.game.actions.length,
      ];
      assert.deepEqual(await page.evaluate(left), [0, 0, played]);
      assert.deepEqual(await pageListeners(page), listeners);
    });
  }

  it('applies properties that were set before it was defined', async () => {
    const early = `<script>Object.assign(document.querySelector('farkle-board'), {
      level: 'expert', firstPlayer: 'computer', seed: 'oak', speed: 'instant',
      rules: { preset: 'doubling' }, players: ['Ann', 'computer'],
    })</script>`;
    await visit.open(`<farkle-board></farkle-board>${early}`);
    await playOpening(visit.page, 'doubling');
    await sees(visit.page, /Ann/);
    await visit.page.$eval(
      'farkle-board',
      (board) => void ((board.firstPlayer = 'human'), (board.seed = 'elm')),
    );
    assert.deepEqual(await actionsOn(visit.page), []);
  });
});

describe('the host’s CSS', () => {
  const HOSTILE = `body, farkle-board { font: italic 900 40px/4 monospace; letter-spacing: 9px;
    word-spacing: 30px; text-transform: uppercase; text-align: right; text-indent: 80px;
    white-space: pre; word-break: break-all; color: red; text-shadow: 3px 3px red; }
    button, div, p, svg, li { display: none !important; } * { box-sizing: content-box; }`;

  /** The size of everything on the board, and its place there. */
  function layoutOf(board) {
    const origin = board.getBoundingClientRect();
    return [...board.shadowRoot.querySelectorAll('[part], button, b, small')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      const place = width ? [x - origin.x, y - origin.y, width, height] : [];
      return `${place.map(Math.round)} ${getComputedStyle(element).color}`;
    });
  }

  it('moves and recolours nothing by inheritance', async () => {
    await visit.open(BOARD);
    await playOpening(visit.page);
    await visit.page.$eval('farkle-board', (board) =>
      board.shadowRoot.getAnimations().forEach((animation) => animation.cancel()),
    );
    const before = await visit.page.$eval('farkle-board', layoutOf);
    await visit.page.addStyleTag({ content: HOSTILE });
    assert.deepEqual(await visit.page.$eval('farkle-board', layoutOf), before);
  });

  it('cannot keep a hidden board on view', async () => {
    await visit.open(`<style>farkle-board { display: grid }</style>${BOARD}`);
    await button(visit.page, /^Roll/);
    const heightWhen = (board, hidden) => Object.assign(board, { hidden }).offsetHeight;
    assert.equal(await visit.page.$eval('farkle-board', heightWhen, true), 0);
    assert.ok((await visit.page.$eval('farkle-board', heightWhen, false)) > 300);
  });
});
