import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { chooseMove, parseGame, positionOf } from '../../../dist/engine.min.js';
import {
  button,
  dice,
  eventsOf,
  inside,
  isAvailable,
  mount,
  openPanel,
  part,
  playUntil,
  press,
  seedWith,
  selected,
  status,
  tap,
  textOf,
  until,
  use,
} from './table.js';

const TWO_PEOPLE = { players: 'Ann, Bo' };

async function rolled(roll, attributes) {
  const board = await mount({ ...TWO_PEOPLE, seed: seedWith(roll), ...attributes });
  await use(board, /^Roll/);
  return board;
}

describe('a game on the board', () => {
  it('is played to its end with the mouse, and is the game that the seed gives in Node', async () => {
    const [{ text }] = await (await fetch('/test/fixtures/games-v1.json')).json();
    const board = await mount({ seed: 'fixture', level: 'easy' });
    while (board.game.winner === null) {
      await until(() => board.game.winner !== null || board.game.turn === 0);
      if (board.game.winner !== null) break;
      const position = positionOf(board.game);
      const move = position && (await chooseMove('medium', position));
      for (const face of move?.action === 'roll' ? move.keep : []) {
        const count = (faces) => [...faces].filter((other) => +other === face).length;
        if (count(selected(board)) < count(move.keep)) await tap(board, face);
      }
      await use(board, move?.action === 'bank' ? /^Bank/ : /^Roll/);
    }
    const [end, ...others] = eventsOf(board, 'end');
    expect(others).to.eql([]);
    expect(parseGame(end.game).actions).to.eql(parseGame(text).actions);
    expect(end).to.deep.include({
      gameId: board.game.id,
      winner: board.game.winner,
      scores: board.game.scores,
      hintsUsed: 0,
    });
    expect(eventsOf(board, 'roll')).to.have.length(board.game.rollCount);
    expect(eventsOf(board, 'bank').length + eventsOf(board, 'bust').length).to.equal(
      board.game.turnCount,
    );
    await until(() => /wins?! Final score/.test(status(board)));
  });

  it('brings the smallest combination with a die, and takes it back with it', async () => {
    const board = await rolled('22221.');
    await tap(board, 2);
    expect(selected(board)).to.equal('222');
    await tap(board, 2, 'kept');
    expect(selected(board)).to.equal('');
    for (const face of [2, 2, 1]) await tap(board, face);
    expect(selected(board)).to.equal('12222');
    await tap(board, 2, 'kept');
    expect(selected(board)).to.equal('1222');
  });

  it('brings the richer of two combinations', async () => {
    const board = await rolled('123456', { rules: 'tavern' });
    await tap(board, 3);
    expect(selected(board)).to.equal('23456');
  });

  it('undoes selections one by one, and never a roll', async () => {
    const board = await rolled('15....');
    await tap(board, 1);
    await tap(board, 5);
    await use(board, /^Undo/);
    expect(selected(board)).to.equal('1');
    await use(board, /^Undo/);
    await press(board, /^Undo/);
    expect([selected(board), board.game.rollCount, isAvailable(board, /^Undo/)]).to.eql([
      '',
      1,
      false,
    ]);
  });

  it('shows on Roll what it will throw, or why it cannot', async () => {
    const board = await rolled('15....');
    await press(board, /^Roll Keep a die first/);
    expect(board.game.rollCount).to.equal(1);
    await tap(board, 1);
    expect(isAvailable(board, 'Roll 5 dice · 8% farkle')).to.equal(true);
  });

  it('banks the richest keep whatever is selected', async () => {
    const board = await rolled('15....');
    await tap(board, 5);
    await use(board, 'Bank 150 Keeps 2 dice');
    expect(board.game.scores).to.eql([150, 0]);
    expect(eventsOf(board, 'bank')[0]).to.deep.include({ seat: 0, points: 150 });
  });

  it('offers both banks when only the richest would start the last turn', async () => {
    const board = await rolled('5551..', { rules: { target: 600 } });
    expect(dice(board, /^Bank/)).to.have.length(1);
    for (const face of [5, 5, 5]) await tap(board, face);
    expect(isAvailable(board, 'Bank 600 Keeps 4 dice')).to.equal(true);
    await use(board, 'Bank 500 Under the target');
    expect([board.game.scores, board.game.leader]).to.eql([[500, 0], null]);
  });

  it('marks a hint, with its chance and its reason, and counts it once', async () => {
    const board = await rolled('123345');
    await use(board, /^Hint/);
    await until(() => eventsOf(board, 'hint').length);
    await use(board, /^Hint/);
    expect(status(board)).to.match(
      /^Hint: keep only a 1, then roll \(51% to win\)\. 5 dice are safer to roll than 4/,
    );
    expect(dice(board, /hinted/).map((die) => die.getAttribute('aria-label'))).to.eql([
      'Die showing 1, can score, hinted',
    ]);
    await playUntil(board);
    expect(eventsOf(board, 'end')[0].hintsUsed).to.equal(1);
  });

  it('lets the player follow a hint to bank less than they could', async () => {
    const board = await mount({ ...TWO_PEOPLE, dice: 'real' });
    for (const points of [9500, 9900]) board.act({ action: 'enter', points });
    board.act({ action: 'roll', dice: [2, 2, 2, 3, 4, 6] });
    board.act({ action: 'roll', keep: [2, 2, 2], dice: [1, 5, 1] });
    board.act({ action: 'roll', keep: [1, 5], dice: [5] });
    board.act({ action: 'roll', keep: [5], dice: [1, 5, 3, 4, 6, 6] });
    expect(await board.hint()).to.deep.include({ keep: [5], action: 'bank' });
    await use(board, 'Bank 450 Under the target');
    expect(board.game.scores[0]).to.equal(9950);
  });

  it('says “estimate” with three seats, and gives no hints when they are off', async () => {
    const board = await rolled('15....', { players: 'Ann, Bo, Cy' });
    await use(board, /^Hint/);
    await until(() => /\(about \d+% to win/.test(status(board)));
    board.hints = 'off';
    expect([await board.hint(), dice(board, /^Hint/)]).to.eql([null, []]);
  });

  it('folds earlier keeps into a subtotal after hot dice', async () => {
    const board = await mount({ ...TWO_PEOPLE, seed: seedWith('123456', '1.....') });
    await use(board, /^Roll/);
    await tap(board, 2);
    await until(() => textOf(part(board, 'banner')) === 'Hot dice!');
    await use(board, /^Roll 6 dice/);
    expect(inside(board).getByText('2,500 +')).to.exist;
    expect(status(board)).to.match(/^Hot dice! Ann rolled/);
  });

  it('hurries the computer on Skip, without rolling for the player', async () => {
    const board = await mount({ seed: 'a', speed: 'slow', 'first-player': 'computer' });
    await until(() => dice(board, 'Skip').length);
    await press(board, 'Skip');
    await until(() => isAvailable(board, /^Roll/));
    expect([board.game.turn, board.game.turnCount, board.game.roll]).to.eql([0, 1, null]);
  });

  it('asks before leaving a game under way', async () => {
    const board = await rolled('15....');
    await openPanel(board, 'New game');
    await press(board, 'Start');
    await press(board, 'Keep playing');
    expect(board.game.rollCount).to.equal(1);
    await openPanel(board, 'New game');
    await press(board, 'Start');
    await press(board, 'Start a new game');
    expect([board.game.rollCount, eventsOf(board, 'start').length]).to.eql([0, 2]);
  });

  it('asks before a bank that loses, and takes either answer', async () => {
    const board = await mount({ ...TWO_PEOPLE, dice: 'real' });
    for (const points of [9600, 11_300]) board.act({ action: 'enter', points });
    board.act({ action: 'roll', dice: [5, 2, 2, 3, 4, 6] });
    await board.updateComplete;
    expect(textOf(part(board, 'leading'))).to.match(/^Roll/);
    await openPanel(board, /^Bank 50 Not enough to win/);
    expect(textOf(part(board, 'panel'))).to.include('Banking 50 does not beat 11,300');
    await press(board, 'Keep playing');
    expect(board.game.winner).to.equal(null);
    await openPanel(board, /^Bank/);
    await press(board, 'Bank and lose');
    expect([board.game.winner, part(board, 'panel')]).to.eql([1, null]);
  });

  it('leaves the result on view after a double press on a winning Bank', async () => {
    const board = await rolled('666...', { rules: { target: 500, lastTurn: false } });
    const { x, y } = button(board, /^Bank/).getBoundingClientRect();
    const position = [x + 5, y + 20].map(Math.round);
    for (const type of ['click', 'click']) await sendMouse({ type, position });
    await until(() => isAvailable(board, 'Play again'));
    expect([board.game.winner, part(board, 'panel')]).to.eql([0, null]);
    await press(board, 'Play again');
    expect(board.game.rollCount).to.equal(0);
  });

  it('moves no die under a finger that has just returned another', async () => {
    const board = await rolled('115...');
    board.select([1, 1, 5]);
    await board.updateComplete;
    const places = () => dice(board, /kept/).map((die) => die.getBoundingClientRect().x);
    const before = places();
    await tap(board, 1, 'kept');
    expect(before).to.include.members(places());
  });

  it('counts the turns of a player alone', async () => {
    const board = await mount({ players: 'human', seed: 'solo', rules: 'greed' });
    expect(textOf(part(board, 'turn'))).to.match(/^This turn 0 .*Turn 1$/);
    await playUntil(board);
    await until(() => status(board).endsWith(`in ${board.game.turnCount} turns.`));
    expect(button(board, 'Review game')).to.exist;
  });

  it('gives each of eight seats its turns, and shows names as text', async () => {
    const name = '<img src=x> {points} $& 👨‍👩‍👧‍👦👨‍👩‍👧‍👦 and more';
    const board = await mount({
      seed: 'table',
      rules: 'greed',
      players: `${name}, محمد, 李, human, computer, computer, computer:5, computer:steady`,
    });
    await playUntil(board);
    const names = inside(board)
      .getAllByRole('listitem')
      .map((seat) => textOf(seat.firstElementChild));
    expect(names).to.eql([
      name,
      'محمد',
      '李',
      'Player 4',
      'Medium 1',
      'Medium 2',
      'Expert',
      'Steady',
    ]);
    const closer = eventsOf(board, 'bank').find(({ scores }) => Math.max(...scores) >= 3000);
    const later = board.events
      .slice(board.events.indexOf(closer) + 1)
      .filter((event) => /bank|bust/.test(event.name));
    expect(new Set(later.map((event) => event.seat)).size).to.equal(7);
    board.newGame();
    await until(() => status(board) === '<img src=x> {po… to roll.');
  });
});
