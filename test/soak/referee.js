/** What has to hold of the board, whatever is done to it. */

import assert from 'node:assert/strict';
import { act, createGame, serializeGame } from '../../dist/lib/engine.js';
import { until } from '../support/controls.js';

/** Runs in the page: the game, and the scores that are chalked on the lid. */
function look(board) {
  const { game, shadowRoot } = board;
  // The scorepad has them in chalk and on its sheet, and shows whichever fits.
  const lists = [...shadowRoot.querySelectorAll('[part=scores]')];
  const list = lists.find((one) => one.checkVisibility()) ?? lists[0];
  const chalked = [...(list?.querySelectorAll('[part~=seat] b') ?? [])].map(({ textContent }) =>
    Number(
      textContent
        .replace('−', '-')
        .replace(/[٠-٩]/g, (digit) => digit.charCodeAt() % 16)
        .replace(/[^\d-]/g, ''),
    ),
  );
  const isSaved = board.storageKey !== 'none';
  const panel = shadowRoot.querySelector('dialog');
  return {
    game,
    chalked,
    isSaved,
    isInRoom: !!shadowRoot.querySelector('[part~=presence]'),
    isSettingUp: !!shadowRoot.querySelector('.set-up'),
    isTumbling: !!shadowRoot.querySelector('[data-tumbling]'),
    panel: panel && { isOpen: panel.open, isModal: panel.matches(':modal'), name: panel.ariaLabel },
  };
}

/** Runs in the page: where to press so that the game moves on, if a person has to. */
function nextPress(board) {
  const wanted = [
    '.set-up .tray .moves button',
    'button.farkle',
    'button.bank',
    '.keys button',
    '[part~=roll]',
    '[aria-pressed=false]',
  ];
  const usable = (selector) =>
    board.shadowRoot.querySelector(`${selector}:not([aria-disabled=true])`);
  const control = wanted.map(usable).find(Boolean);
  control?.scrollIntoView({ block: 'nearest' });
  const box = control?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

function replay(setup, actions) {
  return actions.reduce((game, action) => act(game, action), createGame(setup));
}

function wereScores({ setup, actions }, scores) {
  const games = [createGame(setup)];
  for (const action of actions) games.push(act(games.at(-1), action));
  return games.some((game) => game.scores.join() === scores.join());
}

export class Referee {
  /** Serialised, as are the other games here. */
  finished = new Set();
  #panels = new Set();
  #realDice = new Set();
  #inRooms = new Set();
  /** The stored daily challenges, as last seen. */
  #attempts = new Map();
  #page;

  constructor(page) {
    this.#page = page;
  }

  /** No uncaught error, and the scores are those of a replay in Node. */
  async check() {
    const seen = await this.#page.$eval('farkle-board', look);
    assert.deepEqual(this.#page.errors, []);
    const { game, chalked, isTumbling, isSettingUp, panel } = seen;
    if (!game) return seen;
    const replayed = replay(game.setup, game.actions);
    assert.deepEqual([game.scores, game.winner], [replayed.scores, replayed.winner]);
    // A roll's penalty is chalked up once the dice have landed.
    const landed = isTumbling ? replay(game.setup, game.actions.slice(0, -1)) : replayed;
    // A room's actions may come faster than they are shown.
    const isCatchingUp = seen.isInRoom && wereScores(game, chalked);
    const scores = landed.order?.map((seat) => landed.scores[seat]) ?? landed.scores;
    if (!isCatchingUp)
      assert.deepEqual(chalked, isSettingUp ? [] : scores, 'the chalk shows the scores');
    if (panel) {
      // After Escape a dialog is shut at once, and leaves the tree at its `close` event.
      assert.equal(panel.isModal, panel.isOpen, `the panel "${panel.name}" is modal while open`);
      this.#panels.add(panel.name);
    }
    if (game.setup.diceBy && seen.isSaved) {
      const { actions = [] } = this.#attempts.get(game.id) ?? {};
      assert.deepEqual(game.actions.slice(0, actions.length), actions, 'a day has one attempt');
      this.#attempts.set(game.id, game);
    }
    if (game.winner !== null) this.finished.add(serializeGame(replayed));
    if (game.setup.seed === null && game.actions.length)
      (seen.isInRoom ? this.#inRooms : this.#realDice).add(serializeGame(replayed));
    return seen;
  }

  /** After a move or a reload the game is the same, though the computer may have played on. */
  async checkKept({ game, isSaved, isInRoom }) {
    if (!game?.actions.length || !isSaved) return;
    if (isInRoom) await until('the room', async () => (await this.check()).isInRoom);
    const now = (await this.check()).game;
    const isLaterDay = game.setup.diceBy && now.setup.diceBy && now.setup.seed > game.setup.seed;
    if (isLaterDay) return;
    assert.deepEqual(
      [now.setup, now.actions.slice(0, game.actions.length)],
      [game.setup, game.actions],
    );
  }

  /** Once the panels are closed, the computer or the obvious presses bring the next action. */
  async checkNotStuck() {
    const page = this.#page;
    await until('the panels to close', async () => {
      const { panel } = await this.check();
      if (panel) await page.keyboard.press('Escape');
      return !panel;
    });
    const { game } = await this.check();
    if (game?.winner !== null) return;
    await until('the game to move on', async () => {
      const now = await this.check();
      if (now.game.id !== game.id || now.game.actions.length !== game.actions.length) return true;
      // A losing bank asks first. A panel whose code was still loading has opened since.
      const consent = await page.$('farkle-board >>> .question button:not(.primary)');
      if (consent) await consent.click();
      else if (now.panel) await page.keyboard.press('Escape');
      const place = await page.$eval('farkle-board', nextPress);
      if (place) await page.mouse.click(...place);
      return false;
    });
  }

  summary() {
    return {
      gamesFinished: this.finished.size,
      realDicePositions: this.#realDice.size,
      roomPositions: this.#inRooms.size,
      dailiesFinished: [...this.#attempts.values()].filter(({ winner }) => winner !== null).length,
      panels: [...this.#panels],
    };
  }
}
