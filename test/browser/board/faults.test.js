/** Faults that players have reported in other Farkle games. */

import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { legalKeeps } from '../../../dist/engine.min.js';
import {
  button,
  click,
  dice,
  doubleClick,
  eventsOf,
  inside,
  isAvailable,
  mount,
  openPanel,
  part,
  press,
  seedWith,
  selected,
  status,
  tap,
  textOf,
  type,
  unfold,
  until,
  use,
} from './table.js';

const TWO_PEOPLE = { players: 'Ann, Bo' };

/** Stretches the board's pauses, so that input lands within one however slow the machine is. */
function holdTimers() {
  const { setTimeout: real } = window;
  window.setTimeout = (callback, ms) => real(callback, ms >= 300 && ms < 5000 ? 1e6 : ms);
  return () => (window.setTimeout = real);
}

function centreOf(element) {
  element.scrollIntoView({ block: 'center' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2].map(Math.round);
}

describe('faults of other games', () => {
  let release = () => {};
  afterEach(() => release());

  it('keeps every one of several quick taps, by mouse or key, even before a redraw', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('115523'), speed: 'normal' });
    await use(board, /^Roll/);
    await type(board, '1', '5');
    expect(selected(board)).to.equal('15');
    await until(() => isAvailable(board, /^Roll/) && !board.shadowRoot.getAnimations().length);
    const places = dice(board, /can score/).map(centreOf);
    for (const position of places) await sendMouse({ type: 'click', position });
    expect(selected(board)).to.equal('1155');
    board.select([]);
    await board.updateComplete;
    for (const die of dice(board, /can score/)) die.click();
    await board.updateComplete;
    expect(selected(board)).to.equal('1155');
  });

  it('ignores Roll and Bank while the dice tumble', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('15....'), speed: 'normal' });
    release = holdTimers();
    await use(board, /^Roll/);
    await type(board, '1');
    for (const name of [/^Roll/, /^Bank/]) await press(board, name);
    await type(board, 'r', 'b');
    expect(board.game.actions).to.have.length(1);
  });

  it('does not chalk up a farkle or its penalty while the dice tumble', async () => {
    const rules = { dice: 5, farklePenalty: 500 };
    const seed = seedWith('.....', '.....', '.....');
    const board = await mount({ players: 'Ann', rules, seed, speed: 'normal' });
    const chalk = () => ['scores', 'turn'].map((name) => textOf(part(board, name)));
    for (let turn = 0; turn < 3; turn++) {
      await until(() => isAvailable(board, /^Roll/));
      const before = chalk();
      board.roll();
      await board.updateComplete;
      expect(chalk()).to.eql(before);
      await until(() => isAvailable(board, /^Roll/));
      expect(chalk()[0]).not.to.equal(before[0]);
    }
    expect(chalk()[0]).to.match(/-500/);
  });

  it('acts once on a double press, at any speed, also when the roll farkles', async () => {
    for (const players of ['Ann, Bo', 'Ann, computer', 'Ann']) {
      const board = await mount({ players, seed: seedWith('......') });
      release = holdTimers();
      await doubleClick(button(board, /^Roll/));
      await type(board, 'Enter');
      expect(
        eventsOf(board, 'roll').filter(({ seat }) => seat === 0 || players === 'Ann, Bo'),
      ).to.have.length(1);
      release();
    }
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('15....') });
    await use(board, /^Roll/);
    await doubleClick(button(board, /^Bank/));
    expect(board.game.actions).to.have.length(2);
  });

  it('rolls once for a key that is held down', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('15....') });
    await use(board, /^Roll/);
    for (let count = 0; count < 3; count++) await sendKeys({ down: 'b' });
    await sendKeys({ up: 'b' });
    board.shadowRoot.activeElement.dispatchEvent(
      new KeyboardEvent('keydown', { key: 'r', repeat: true, bubbles: true }),
    );
    expect(board.game.actions).to.have.length(2);
  });

  it('has nothing to bank when the new roll has no scoring die', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('1.....', '.....') });
    await use(board, /^Roll/);
    await tap(board, 1);
    await use(board, /^Roll/);
    await press(board, /^Bank/);
    await type(board, 'b');
    expect(() => board.bank()).to.throw(/starts with a roll/);
    expect([board.game.scores, eventsOf(board, 'bank')]).to.eql([[0, 0], []]);
  });

  it('sees a farkle on hot dice, and leaves the dice and the loss on view', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('123456', '223346') });
    await use(board, /^Roll/);
    await tap(board, 6);
    await use(board, /^Roll/);
    await until(() => isAvailable(board, /^Roll/));
    expect(eventsOf(board, 'bust')[0]).to.include({ seat: 0, points: 2500 });
    expect(status(board)).to.equal('Farkle! Ann loses 2,500. Bo to roll.');
    expect([dice(board).length, textOf(part(board, 'banner'))]).to.eql([6, 'Farkle!Ann -2,500']);
  });

  it('never lets a die join a combination of an earlier roll', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('222...', '214') });
    await use(board, /^Roll/);
    await tap(board, 2);
    await use(board, /^Roll/);
    await tap(board, 2);
    await type(board, '2');
    expect(() => board.select([2, 1])).to.throw(/all score/);
    expect([selected(board), isAvailable(board, 'Bank 300 Keeps 1 die')]).to.eql(['', true]);
    expect(status(board)).to.match(/^That die does not score/);
  });

  it('holds a farkle, with the kept dice, before the computer plays', async () => {
    const board = await mount({ seed: seedWith('11....', '....'), speed: 'normal' });
    await use(board, /^Roll/);
    await until(() => isAvailable(board, /^Bank/));
    await type(board, '1', '1', 'r');
    release = holdTimers();
    await until(() => status(board).startsWith('Farkle! You lose 200.'));
    expect(inside(board).getByRole('img', { name: 'Kept 1 1 for 200' })).to.exist;
    expect([dice(board).length, board.game.rollCount]).to.eql([4, 2]);
  });

  it('shows each of the computer’s keeps before it acts, and leaves its bank on view', async () => {
    const board = await mount({
      seed: seedWith('1.....', '444..'),
      level: 'easy',
      speed: 'fast',
      'first-player': 'computer',
    });
    const shown = [];
    const before = () => shown.push(selected(board));
    board.addEventListener('farkle-roll', before);
    board.addEventListener('farkle-bank', before);
    await until(() => isAvailable(board, /^Roll/));
    expect(shown).to.eql(['', '1', '444']);
    expect([selected(board), status(board)]).to.eql(['444', 'Easy banks 500. Your roll.']);
    expect(inside(board).getByRole('img', { name: 'Kept 1 for 100' })).to.exist;
  });

  it('leaves the game alone when panels open and settings change', async () => {
    const board = await mount({ seed: seedWith('15....') });
    await use(board, /^Roll/);
    await tap(board, 5);
    const { game } = board;
    await openPanel(board, 'New game');
    await unfold(board, 'Players, order and dice');
    for (const name of [/^Expert/, /^Real dice/])
      await click(inside(board).getByRole('radio', { name }));
    await press(board, 'Add a player');
    await type(board, 'Escape');
    await openPanel(board, 'Settings');
    await click(inside(board).getByRole('radio', { name: 'Fast' }));
    for (const name of ['Rules', 'Record', 'Turns'])
      await click(inside(board).getByRole('tab', { name }));
    await type(board, 'r', 'b', 'Escape');
    await until(() => !part(board, 'panel'));
    expect(board.game).to.equal(game);
    expect(selected(board)).to.equal('5');
  });

  it('says why Bank is unavailable, for each reason', async () => {
    const cases = [
      ['boxed', '15....', 'First bank needs 500'],
      ['zilch', '15....', 'A bank needs 300'],
      [{ forcedHotDice: true }, '223344', 'Hot dice: must roll'],
    ];
    for (const [rules, roll, reason] of cases) {
      const board = await mount({ rules, seed: seedWith(roll) });
      expect(button(board, 'Bank Roll first')).to.exist;
      await use(board, /^Roll/);
      expect(legalKeeps(board.game.roll, rules)).to.not.eql([]);
      await press(board, `Bank ${reason}`);
      expect([status(board).startsWith(reason), board.game.turn]).to.eql([true, 0]);
    }
  });

  it('warns that a tie loses, and explains it afterwards', async () => {
    const board = await mount({
      ...TWO_PEOPLE,
      rules: { target: 500 },
      seed: seedWith('555...', '555...'),
    });
    for (const name of [/^Roll/, /^Bank 500/]) await use(board, name);
    await until(() => status(board) === 'Ann banks 500. Last turn: Bo needs 550 more to beat 500.');
    for (const name of [/^Roll/, /^Bank 500 Not enough to win/]) await use(board, name);
    await click(button(board, 'Bank and lose'));
    expect(status(board)).to.equal(
      'Bo banks 500. Ann wins! A tie goes to whoever got there first.',
    );
  });
});
