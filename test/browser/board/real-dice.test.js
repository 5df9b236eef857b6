import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  dice,
  eventsOf,
  isAvailable,
  mount,
  press,
  selected,
  status,
  tap,
  type,
  until,
  use,
} from './table.js';

async function mountReal(attributes) {
  const board = await mount({ dice: 'real', players: 'Ann, Bo', ...attributes });
  await until(() => dice(board, 'Erase').length);
  return board;
}

const padIsUp = (board) => until(() => isAvailable(board, 'Enter a 1'));

async function tapIn(board, faces) {
  await use(board, 'Dice');
  await padIsUp(board);
  for (const face of faces) await press(board, `Enter a ${face}`);
}

async function enterPoints(board, text) {
  await use(board, 'Points');
  await sendKeys({ type: text });
  await type(board, 'Enter');
}

describe('real dice', () => {
  it('scores a roll that is tapped in, gives a hint on it, and takes the next roll', async () => {
    const board = await mountReal();
    await tapIn(board, '123345');
    expect(await board.hint()).to.deep.include({ keep: [1], action: 'roll' });
    await tap(board, 1);
    await use(board, /^Roll 5 dice/);
    expect(status(board)).to.equal('Throw 5 dice and tap them in.');
    await type(board, ...'44426');
    await use(board, /^Bank 500/);
    expect(board.game.scores).to.eql([500, 0]);
  });

  it('takes a turn’s points or a farkle, under the house rules', async () => {
    const board = await mountReal({ rules: 'zilch' });
    await enterPoints(board, '250');
    expect(status(board)).to.match(/^A bank needs 300/);
    await enterPoints(board, '1');
    expect(status(board)).to.match(/end in 00 or 50/);
    await enterPoints(board, '1,250');
    for (let turn = 0; turn < 5; turn++) {
      await use(board, /^Farkle/);
    }
    expect(board.game.scores).to.eql([1250, -500]);
  });

  it('takes back a die, a roll and a whole turn', async () => {
    const board = await mountReal();
    await enterPoints(board, '2000');
    await tapIn(board, '66');
    await use(board, /^Undo/);
    await tapIn(board, '12234');
    expect(board.game.roll).to.eql([6, 1, 2, 2, 3, 4]);
    await use(board, /^Undo/);
    expect([board.game.roll, board.game.scores]).to.eql([null, [2000, 0]]);
    await use(board, /^Undo/);
    expect([board.game.turn, board.game.scores]).to.eql([0, [0, 0]]);
  });

  it('takes a farkle in the middle of a turn without its dice', async () => {
    const board = await mountReal();
    await tapIn(board, '123346');
    await tap(board, 1);
    await use(board, /^Roll/);
    await use(board, /^Farkle/);
    expect([board.game.turn, eventsOf(board, 'bust').map((bust) => bust.points)]).to.eql([
      1,
      [100],
    ]);
    expect(status(board)).to.match(/^Farkle! Ann loses 100/);
    await use(board, /^Undo/);
    expect([board.game.turn, board.game.roll]).to.eql([0, [1, 2, 3, 3, 4, 6]]);
  });

  it('has the computer choose from dice that are thrown for it', async () => {
    const board = await mountReal({ players: 'computer:easy, Ann', 'first-player': '1' });
    expect(status(board)).to.match(/^You throw for Easy/);
    await tapIn(board, '123346');
    await until(() => selected(board) === '1');
    await tapIn(board, '66623');
    await until(() => board.game.turn === 1);
    expect(board.game.scores).to.eql([700, 0]);
    await use(board, /^Undo/);
    await padIsUp(board);
    expect([board.game.scores, selected(board)]).to.eql([[0, 0], '1']);
  });

  it('ends again, as a correction, only when the last entry is made again with other points', async () => {
    const board = await mountReal({ rules: { target: 1000, lastTurn: false } });
    await enterPoints(board, '1000');
    await use(board, /^Undo/);
    await enterPoints(board, '1000');
    await use(board, /^Undo/);
    await enterPoints(board, '1050');
    expect(eventsOf(board, 'end').map(({ scores, corrected }) => [scores[0], corrected])).to.eql([
      [1000, undefined],
      [1050, true],
    ]);
  });
});
