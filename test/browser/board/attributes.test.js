import { expect } from '@open-wc/testing';
import { rollDice } from '../../../dist/engine.min.js';
import { dice, eventsOf, inside, mount, seedWith, selected, until, use } from './table.js';

const levelOf = (board) => board.game.setup.seats[1].level;

describe('attributes and methods', () => {
  it('starts as you against Medium, under the standard rules', async () => {
    const board = await mount();
    expect(board.game.setup).to.deep.include({ seats: [{}, { level: 'medium' }], first: 0 });
    expect(board.events).to.eql([
      { name: 'start', gameId: board.game.id, seat: 0, resumed: false },
    ]);
  });

  it('reads keywords in any case, and lists with any spacing', async () => {
    const board = await mount({
      level: ' 5 ',
      rules: ' BOXED\n',
      'first-player': '3',
      players: '\n Ann ,\n Computer , Bo,COMPUTER: Hard, ',
      speed: ' Instant',
    });
    expect(board.game.setup.seats).to.eql([
      { name: 'Ann' },
      { level: 'expert' },
      { name: 'Bo' },
      { level: 'hard' },
    ]);
    expect([board.game.setup.rules.opening, board.game.turn, eventsOf(board, 'error')]).to.eql([
      500,
      2,
      [],
    ]);
  });

  it('warns once of a value that it cannot use, names the allowed ones, and uses the default', async () => {
    const cases = [
      ['level', 'god', /beginner, easy/],
      ['first-player', 'me', /human, computer, random/],
      ['first-player', '3', /1 to 2/],
      ['players', 'a,b,c,d,e,f,g,h,i', /1 to 8/],
      ['dice', 'loaded', /virtual, real/],
      ['hints', 'maybe', /on, off/],
      ['locked', 'levle', /level, first-player/],
    ];
    for (const [name, value, allowed] of cases) {
      const board = await mount({ [name]: value });
      board.speed = 'fast';
      await board.updateComplete;
      expect(
        eventsOf(board, 'error').map((error) => allowed.test(error.message)),
        name,
      ).to.eql([true]);
      expect(board.game.setup).to.deep.include({ seats: [{}, { level: 'medium' }], first: 0 });
    }
  });

  it('reads rules as people write them', async () => {
    const board = await mount({ rules: '\ufeff{ “Preset”: “Greed”,\r\n “target”: “2,000”, }' });
    expect(board.game.setup.rules).to.include({ dice: 5, target: 2000 });
  });

  it('shows unusable rules as an error, plays no others, and recovers', async () => {
    const board = await mount({ rules: { taget: 5000 } });
    await until(() => inside(board).queryByRole('alert'));
    expect(inside(board).getByRole('alert').textContent).to.match(
      /cannot be played.*taget.*target/s,
    );
    expect([board.game, dice(board, /^Roll/), eventsOf(board, 'error')[0].code]).to.eql([
      null,
      [],
      'invalid-rules',
    ]);
    expect(() => board.roll()).to.throw(/taget/);
    board.rules = { target: 5000 };
    expect(board.game.setup.rules.target).to.equal(5000);
  });

  it('starts one new game for a batch of changes, and none for equal values', async () => {
    const board = await mount({ seed: 'a', rules: { target: 5000 } });
    await use(board, /^Roll/);
    const { game } = board;
    Object.assign(board, {
      rules: { preset: 'standard', target: 5000 },
      players: ['human', 'computer'],
    });
    expect(board.game).to.equal(game);
    Object.assign(board, { seed: 'b', rules: 'greed', players: 'Ann, Bo' });
    await board.updateComplete;
    expect([eventsOf(board, 'start').length, board.game.setup.seed, board.game.rollCount]).to.eql([
      2,
      'b',
      0,
    ]);
  });

  it('applies a level at once if nobody has rolled, and otherwise from the next game', async () => {
    const board = await mount({ seed: 'a' });
    board.level = 'hard';
    expect(levelOf(board)).to.equal('hard');
    board.roll();
    board.level = 'easy';
    expect([levelOf(board), board.game.rollCount]).to.eql(['hard', 1]);
    board.newGame();
    board.roll();
    expect([levelOf(board), board.game.roll]).to.eql(['easy', rollDice('a', 0, 6)]);
  });

  it('draws the first player from the seed', async () => {
    const board = await mount({ 'first-player': 'random', players: 'Ann, Bo, Cy' });
    const firstWith = (seed) => Object.assign(board, { seed }).game.turn;
    const firsts = [...'abcdefghijkl'].map(firstWith);
    expect(new Set(firsts).size).to.equal(3);
    expect([...'abcdefghijkl'].map(firstWith)).to.eql(firsts);
  });

  it('can be driven by its methods, which refuse what is illegal', async () => {
    const board = await mount({ seed: seedWith('15....', '5....'), speed: 'slow' });
    board.roll();
    expect(() => board.roll()).to.throw(/keep/);
    board.select([5]);
    board.select([1]);
    board.undo();
    await board.updateComplete;
    expect(selected(board)).to.equal('5');
    board.roll();
    board.bank();
    expect(() => board.roll()).to.throw(/computer/);
    expect(board.events.slice(1).map(({ name, keep, points }) => [name, keep ?? points])).to.eql([
      ['roll', []],
      ['roll', [5]],
      ['bank', 100],
    ]);
  });

  it('lets a listener act on the board from within an event', async () => {
    const board = await mount({ seed: seedWith('15....'), players: 'Ann, Bo' });
    board.addEventListener('farkle-roll', () => board.bank(), { once: true });
    board.roll();
    expect(board.game.scores).to.eql([150, 0]);
  });
});
