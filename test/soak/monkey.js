/** A player and a host who do things at random. */

import { PRESET_NAMES, rollDice } from '../../dist/lib/engine.js';
import { until } from '../support/controls.js';
import { CATALOGUES } from '../support/languages.js';
import { pageWith } from '../support/server.js';

/** Short games, so that many end. */
const SHORT_RULES = [
  '{"target":1000}',
  '{"target":1500,"lastTurn":false}',
  '{"preset":"zilch","target":1500}',
  '{"preset":"greed","target":1000}',
  '{"target":1500,"piggyback":true,"extendSets":true}',
  '{"target":1000,"exactTarget":true,"toxicTwos":true}',
  '{"rounds":2}',
  '{target: 1000, opening: 300,}',
];

/** `null` removes the attribute. Unusable values are among them. */
const ATTRIBUTES = {
  level: ['beginner', 'easy', 'hard', 'expert', 'steady', '3', 'wizard', null],
  'first-player': ['human', 'computer', 'random', '2', '9', null],
  seed: Array.from({ length: 100 }, (_, index) => `seed ${index}`),
  rules: [...SHORT_RULES, ...SHORT_RULES, ...SHORT_RULES, ...PRESET_NAMES, '{"target":7}'],
  players: [
    'Ann',
    'Ann, Bo',
    'computer:hard, computer',
    'A, computer, B, computer:expert, C',
    ',',
    null,
  ],
  cups: ['Devils head x2, Odd', 'fair | Weighted x3, Tengri', 'Lukcy die', null, null, null],
  dice: ['virtual', 'virtual', 'real', null],
  speed: ['instant', 'instant', 'instant', 'instant', 'fast'],
  hints: ['on', 'off', null],
  locked: ['level rules', 'all', null, null],
  lang: [...Object.keys(CATALOGUES), 'ar-EG', 'not a tag', null, null],
  daily: ['', '', null],
  practice: ['', '', 'off'],
  statistics: ['', '', null],
  'storage-key': ['one', 'one', 'two', 'none'],
  'table-url': ['/missing.bin', '/dist/table/standard.bin', null, null],
};
const KEYS = [...'123456rrrbbuh', 'Tab', 'Enter', 'Space', 'Escape', 'ArrowDown', 'ArrowRight'];
const TEXTS = ['0', '350', '500', '1,000', '75', '-50', 'Zoë', '<b>', '99999999'];
const WAY_INTO_A_ROOM = [
  '.board:not(:has(dialog)) [part~=new-game]',
  'dialog [part~=friends]',
  'dialog form input',
  'dialog form:has(select) button',
  'dialog .primary[aria-disabled=false]',
];
const WEIGHTS = {
  play: 56,
  press: 22,
  doublePress: 3,
  key: 10,
  attribute: 3,
  move: 3,
  reload: 2,
  resize: 1,
  midnight: 1,
  friends: 2,
};
const KINDS = Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind));

/** Runs in the page: puts its clock ahead by the days that have passed. */
function keepTime() {
  const { now } = Date;
  Date.now = () => now() + 86_400_000 * (sessionStorage.days ?? 0);
}

/** Runs in the page: scrolls to one of the controls, and tells where it is. */
function aim(share, onlyPlay) {
  const { shadowRoot } = document.querySelector('farkle-board');
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) =>
      element.shadowRoot ? within(element.shadowRoot) : element,
    );
  const PLAY =
    ':is([part~=roll], [part~=bank], [aria-pressed=false], .keys *, .farkle, .set-up .moves *, .close, .review, [data-next])';
  const selector = onlyPlay
    ? `button${PLAY}:not([aria-disabled=true])`
    : 'button, summary, select, textarea, input:not([type=file])';
  const controls = within(shadowRoot.querySelector('dialog[open]') ?? shadowRoot).filter(
    (element) => element.matches(selector) && element.checkVisibility(),
  );
  const control = controls[Math.floor(share * controls.length)];
  if (!control) return undefined;
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const name = control.ariaLabel ?? control.textContent.replace(/\s+/g, ' ').trim();
  // A select's list opens outside the page, where the mouse does not reach.
  if (control.type === 'select-one') control.focus();
  return { x: x + width / 2, y: y + height / 2, type: control.type, name: name.slice(0, 40) };
}

export class Monkey {
  log = [];
  counts = {};
  #draws = 0;
  #attributes = {
    rules: SHORT_RULES[0],
    speed: 'instant',
    seed: 'first',
    'storage-key': 'one',
    practice: '',
    statistics: '',
  };
  #page;
  #site;
  #seed;

  constructor(page, site, seed, server) {
    this.#attributes.server = server;
    this.#page = page;
    this.#site = site;
    this.#seed = seed;
  }

  async start() {
    this.#page.on('dialog', (dialog) => dialog.accept());
    const client = await this.#page.createCDPSession();
    await client.send('Browser.setDownloadBehavior', { behavior: 'deny' });
    await client.send('Page.enable');
    await client.send('Page.setInterceptFileChooserDialog', { enabled: true });
    await this.#page.evaluateOnNewDocument(keepTime);
    await this.reload();
  }

  async step() {
    const kind = this.#pick(KINDS);
    this.counts[kind] = (this.counts[kind] ?? 0) + 1;
    this.log.push(`${kind} ${(await this[kind]()) ?? ''}`);
    return kind;
  }

  /** A press that moves the game on. */
  play() {
    return this.press({ onlyPlay: true });
  }

  doublePress() {
    return this.press({ count: 2 });
  }

  async press({ onlyPlay = false, count = 1 } = {}) {
    const { mouse, keyboard } = this.#page;
    const target = await this.#page.evaluate(aim, this.#share(), onlyPlay);
    if (!target) return 'nothing';
    if (target.type === 'select-one') await keyboard.press(this.#pick(['ArrowUp', 'ArrowDown']));
    else await mouse.click(target.x, target.y, { count });
    if (/^(text|textarea|number)$/.test(target.type)) await keyboard.type(`${this.#pick(TEXTS)}\n`);
    return `${target.type} ${target.name}`;
  }

  async key() {
    const key = this.#pick(KEYS);
    await this.#page.keyboard.press(key);
    return key;
  }

  async attribute() {
    // Unusable rules halt the board, so the next change mends them.
    const name =
      this.#attributes.rules === '{"target":7}' ? 'rules' : this.#pick(this.#changeable());
    const value = (this.#attributes[name] = this.#pick(ATTRIBUTES[name]));
    const set = (board, name, value) =>
      value === null ? board.removeAttribute(name) : board.setAttribute(name, value);
    await this.#page.$eval('farkle-board', set, name, value);
    await this.#settled();
    return `${name}=${value}`;
  }

  /** To the other container: at once, or after some time off the page. */
  async move() {
    const away = this.#pick([0, 0, 1, 30]);
    const move = async (board, away) => {
      const target = document.querySelector('div:empty');
      if (away) await new Promise((resume) => setTimeout(resume, away, board.remove()));
      target.append(board);
    };
    await this.#page.$eval('farkle-board', move, away);
    return `${away} ms`;
  }

  async reload() {
    const given = Object.entries(this.#attributes).filter(([, value]) => value !== null);
    const attributes = given.map(([name, value]) => `${name}='${value}'`).join(' ');
    const script = '<script type="module" src="/dist/farkle-board.min.js"></script>';
    const body = `<div><farkle-board ${attributes}></farkle-board></div><div></div>`;
    this.#site.routes.set('/', pageWith(body, script));
    await this.#page.goto(this.#site.origin);
    await this.#settled();
    return attributes;
  }

  async resize() {
    const width = this.#pick([300, 420, 700, 1100]);
    await this.#page.setViewport({ width, height: 800 });
    return width;
  }

  /** Makes for a room's first roll, which random presses would seldom reach, as far as the way is open. */
  async friends() {
    const page = this.#page;
    for (const selector of WAY_INTO_A_ROOM) {
      const control = await page
        .waitForSelector(`farkle-board >>> ${selector}`, { visible: true, timeout: 500 })
        .catch(() => null);
      if (!control) return `up to ${selector}`;
      await control.click();
      if (selector.endsWith('input')) await page.keyboard.type('Ann\n');
    }
    return 'all the way';
  }

  midnight() {
    return this.#page.evaluate(() => (sessionStorage.days = Number(sessionStorage.days ?? 0) + 1));
  }

  /** The daily challenge sets most attributes aside, so it does not stay for long. */
  #changeable() {
    const names = Object.keys(ATTRIBUTES);
    return this.#attributes.daily === '' ? [...names, ...Array(10).fill('daily')] : names;
  }

  #settled() {
    const isSettled = (board) => !!(board.game ?? board.shadowRoot.querySelector('p[role=alert]'));
    return until('a game or a refusal', () => this.#page.$eval('farkle-board', isSettled));
  }

  /** From 0 up to 1, out of the engine's seeded dice. */
  #share() {
    const dice = rollDice(this.#seed, this.#draws++, 6);
    return dice.reduce((number, face) => number * 6 + face - 1, 0) / 6 ** 6;
  }

  #pick(choices) {
    return choices[Math.floor(this.#share() * choices.length)];
  }
}
