/** Whole pages with boards on them, for tests that reload, open tabs or break the network. */

import { after, before, beforeEach } from 'node:test';
import { launchChromium, newTab } from './chromium.js';
import { press as pressButton, until as untilAnswered } from './controls.js';
import { pageWith, serve } from './server.js';

const HEAD = `<script>
  window.events = [];
  for (const name of ['start', 'end', 'error', 'daily']) {
    addEventListener('farkle-' + name, ({ detail }) => events.push({ name, ...detail }));
  }
</script><script type="module" src="/dist/farkle-board.min.js"></script>`;

/** Gives each test of a file a fresh profile, on one site. */
export function useSite() {
  const shared = {};
  before(async () => {
    shared.site = await serve();
    shared.browser = await launchChromium();
  });
  beforeEach(async () => {
    await shared.profile?.close();
    shared.profile = await shared.browser.createBrowserContext();
    shared.site.routes.clear();
    shared.site.requests.length = 0;
  });
  after(async () => {
    await shared.browser.close();
    shared.site.close();
  });
  /** Makes some markup the site's home page. */
  shared.put = (body) => shared.site.routes.set('/', pageWith(body, HEAD));
  /** Opens markup in a new tab or, given a tab, in that one. */
  shared.open = async (body, tab) => {
    shared.put(body);
    const page = tab ?? (await newTab(shared.profile));
    await page.goto(shared.site.origin);
    await started(page);
    return page;
  };
  return shared;
}

/** A tab whose clock starts at noon on a date. `window.late` moves it on, in milliseconds. */
export async function tabOn(profile, date) {
  const tab = await newTab(profile);
  await tab.evaluateOnNewDocument((day) => {
    const [{ now }, start] = [Date, Date.now()];
    Date.now = () => +new Date(`${day}T12:00`) + now() - start + (window.late ?? 0);
  }, date);
  return tab;
}

export async function started(page) {
  await until(page, () =>
    [...document.querySelectorAll('farkle-board')].every((board) => board.game),
  );
  await page.evaluate(
    () => (window.board = document.querySelector('farkle-board'))?.updateComplete,
  );
}

export async function reload(page) {
  await page.reload();
  await started(page);
}

/** Polls on a timer, since a tab in the background gets no animation frames. */
export function until(page, condition, ...args) {
  return page.waitForFunction(condition, { polling: 20, timeout: 60_000 }, ...args);
}

export function untilShown(page, text) {
  const shows = (wanted) =>
    window.board.shadowRoot.textContent.replace(/\s+/g, ' ').includes(wanted);
  return until(page, shows, text);
}

export function untilThere(page, selector) {
  return until(page, (wanted) => !!window.board.shadowRoot.querySelector(wanted), selector);
}

/** Waits until storage holds the game that is on the first board. */
export function untilSaved(page) {
  return until(page, () =>
    Object.values(localStorage).some((text) => {
      const { actions, setup } = JSON.parse(
        /"game":"/.test(text) ? JSON.parse(text).data.game : '{}',
      );
      const { game } = window.board;
      return (
        setup?.seed === game.setup.seed &&
        (actions.match(/\S+/g) ?? []).length === game.actions.length
      );
    }),
  );
}

/** Clicks the control with this role whose name matches, once it is available. */
export async function press(page, name, role = 'button') {
  // Firefox does not give its driver the accessibility tree.
  if (process.env.TEST_BROWSER === 'firefox') return pressButton(page, name);
  const within = (node) => [node, ...(node.children ?? []).flatMap(within)];
  const control = await untilAnswered(`an available ${role} named ${name}`, async () => {
    const tree = await page.accessibility.snapshot();
    return within(tree ?? {})
      .find((node) => node.role === role && name.test(node.name) && !node.disabled)
      ?.elementHandle();
  });
  // A bar that sticks to the foot of the window may lie over it.
  await control.evaluate((element) => element.scrollIntoView({ block: 'nearest' }));
  await control.click();
}

/** Presses a button that shares, on a device without a share sheet, and pastes what it copied. */
export async function copiedBy(page, name) {
  await page.bringToFront();
  await page.evaluate(() => {
    navigator.canShare = window.pasted = undefined;
    const read = ({ clipboardData }) => (window.pasted = clipboardData.getData('text/plain'));
    addEventListener('paste', read, { once: true, capture: true });
  });
  await press(page, name);
  await untilShown(page, 'Copied.');
  await page.keyboard.down('Control');
  await page.keyboard.press('v', { commands: ['Paste'] });
  await page.keyboard.up('Control');
  return (await until(page, () => window.pasted)).jsonValue();
}

/** Plays the people's turns, banking as soon as they may, until the game is over or `turns` have ended. */
export function play(page, turns = Infinity) {
  return page.evaluate(async (count) => {
    const { board } = window;
    while (board.game.winner === null && board.game.turnCount < (count ?? Infinity)) {
      const { setup, turn, roll } = board.game;
      if (!setup.seats[turn].level) {
        try {
          board[roll ? 'bank' : 'roll']();
        } catch (error) {
          if (error.code !== 'illegal-bank') throw error;
          const single = [1, 5].find((face) => roll.includes(face));
          board.act({ action: 'roll', keep: single ? [single] : [2, 2, 2] });
        }
      }
      await new Promise((resume) => setTimeout(resume));
    }
  }, turns);
}

export function gameOf(page, index = 0) {
  return page.evaluate((place) => document.querySelectorAll('farkle-board')[place].game, index);
}

export function eventsOf(page, name) {
  return page.evaluate((wanted) => window.events.filter((event) => event.name === wanted), name);
}
