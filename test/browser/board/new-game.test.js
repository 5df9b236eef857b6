import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  click,
  focusName,
  inside,
  mount,
  openPanel,
  part,
  press,
  textOf,
  type,
  until,
  use,
} from './table.js';

const radio = (board, name) => inside(board).getByRole('radio', { name });
const toolsOf = (board) => [...part(board, 'tray').querySelectorAll('.tools button b')].map(textOf);

describe('New game', () => {
  it('lists the levels by strength, starts the game that is chosen, and puts the focus on Roll', async () => {
    const board = await mount();
    await use(board, /^Roll/);
    await openPanel(board, 'New game');
    const levels = inside(board).getByRole('group', { name: 'Level' }).querySelectorAll('label');
    expect([...levels].map(textOf).join(' ')).to.equal('Beginner Easy Medium Hard Steady Expert');
    await click(radio(board, 'Hard'));
    inside(board).getByRole('combobox', { name: 'Which rules' }).focus();
    await sendKeys({ type: 'Tav' });
    await press(board, 'Start');
    await press(board, 'Start a new game');
    const { setup, rollCount } = board.game;
    expect([setup.seats, setup.rules.target, rollCount]).to.eql([[{}, { level: 'hard' }], 4000, 0]);
    expect(focusName(board)).to.match(/^Roll/);
  });

  it('remembers the people’s names over a look at the computer', async () => {
    const board = await mount({ players: 'Ann, Bo, Cy' });
    await openPanel(board, 'New game');
    await click(radio(board, 'The computer'));
    expect(board.game.setup.seats).to.eql([{ name: 'Ann' }, { level: 'medium' }]);
    await click(radio(board, 'People here'));
    await press(board, 'Start');
    expect(board.game.setup.seats.map(({ name }) => name)).to.eql(['Ann', 'Bo', 'Cy']);
  });

  it('gives the focus back to its button when it is only closed', async () => {
    const board = await mount();
    await openPanel(board, 'New game');
    await type(board, 'Escape');
    expect(focusName(board)).to.equal('New game');
  });

  it('leads to friends, practice and the record, so that five tools are enough', async () => {
    const board = await mount({ practice: '', server: '/rooms' });
    for (const [name, title] of [
      [/^Play with friends/, /^Play with friends/],
      ['Practice', 'Practice'],
      ['Your record', 'Record'],
    ]) {
      await openPanel(board, 'New game');
      await until(() => inside(board).queryByRole('button', { name }));
      await press(board, name);
      await until(() => inside(board).queryByRole('dialog', { name: title }));
      await type(board, 'Escape');
    }
    expect(toolsOf(board)).to.eql(['Undo', 'Hint', 'New game', 'Rules', 'Settings']);
  });

  it('offers no way round a lock', async () => {
    const board = await mount({ locked: 'all' });
    await openPanel(board, 'New game');
    const live = [...part(board, 'panel').querySelectorAll(':is(button, input, select):enabled')];
    expect(live.map((one) => one.ariaLabel ?? textOf(one))).to.eql([
      'Close',
      'Your record',
      'Start',
    ]);
  });
});

describe('the seats', () => {
  it('have an emblem for each level, and one for the player among other people', async () => {
    const levels = 'beginner easy medium hard steady expert'.split(' ');
    const players = ['Ann', 'Bo', ...levels.map((level) => `computer:${level}`)].join();
    const board = await mount({ players, dice: 'host', 'my-seats': '2' });
    const emblems = inside(board)
      .getAllByRole('listitem')
      .map((seat) => seat.querySelector('[part=emblem]'));
    expect([emblems[0], emblems[1].ariaLabel]).to.eql([null, 'Your seat']);
    expect(new Set(emblems.slice(1).map(({ innerHTML }) => innerHTML)).size).to.equal(7);
  });
});
