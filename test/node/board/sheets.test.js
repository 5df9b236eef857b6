/** The scorepad's earlier sheets, and the standings that are worked out from them. */

import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { accept, correct, leave, rename } from '../../../src/board/features/scorepad/amending.ts';
import { typeDigits } from '../../../src/board/features/scorepad/entering.ts';
import { pastView } from '../../../src/board/features/scorepad/past-sheets.ts';
import { gameOn } from '../../../src/board/features/scorepad/sheet-book.ts';
import { standingsOf } from '../../../src/board/features/scorepad/standings.ts';
import { Translator } from '../../../src/words/translator.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { fixture } from '../../support/engine.js';
import { newDevice } from '../portal/fake-browser.js';
import { codeOfItems } from '../portal/written-code.js';
import { firstVisit, mount, moveTo, pass, reload, world } from './headless.js';

beforeEach(firstVisit);

const words = new Translator();
const rules = { target: 500, lastTurn: false };
const pad = (more) => mount({ dice: 'real', players: 'Ann, Bo', rules, ...more });
const standings = ({ book, game }) => standingsOf(book.people, game, words).join(' ');
const earlier = ({ book, game }) => book.besides(game).map(gameOn);
const enter = (board, points) => board.send({ type: 'act', action: { action: 'enter', points } });

/** A game for each seat that is given, which that seat wins. */
function win(board, ...seats) {
  for (const seat of seats) {
    if (board.game.actions.length) board.send({ type: 'newGame' });
    while (board.game.turn !== seat) enter(board, 0);
    enter(board, 500);
  }
}

function seat(board, ...names) {
  board.send({ type: 'choose', choices: { players: names.map((name) => ({ name })) } });
  board.send({ type: 'newGame' });
}

describe('a sheet', () => {
  it('is kept when the next game starts, finished or not, each with an id of its own', () => {
    const board = pad();
    win(board, 0);
    const finished = board.game;
    board.send({ type: 'newGame' });
    enter(board, 100);
    const left = board.game;
    board.send({ type: 'newGame' });
    reload();
    assert.deepEqual(earlier(pad()), [left, finished]);
    assert.notEqual(left.id, finished.id);
  });

  it('keeps the sum that was being added up when its game was left', () => {
    const board = pad();
    enter(board, 100);
    board.edit(typeDigits, '35');
    const { game, scratch } = board.state.match;
    board.send({ type: 'newGame' });
    assert.deepEqual(board.book.sheetOf(game).scratch, scratch);
  });

  it('is corrected without a trace on the game under way, and the page hears of it', () => {
    const board = pad();
    win(board, 0);
    const past = { game: board.game, at: 0 };
    board.send({ type: 'newGame' });
    enter(board, 100);
    board.edit(typeDigits, '35');
    const { match } = board.state;
    const correcting = (sheet) =>
      pastView(
        { state: board.state, words, book: board.book, apply: board.edit },
        sheet,
        board.host,
      );
    correcting(past).apply((state) => correct(state, { type: 'insert', index: 0 }));
    const { proposal } = board.state.panel;
    correcting(board.state.panel.past).apply(() => accept(proposal.game));

    assert.deepEqual([board.state.match, standings(board)], [match, 'Bo,1,1 Ann,0,1']);
    assert.deepEqual([board.state.panel.page, earlier(board)], ['sheet', [proposal.game]]);
    const { gameId, winner, corrected } = board.heard('end').at(-1);
    assert.deepEqual([gameId, winner, corrected], [past.game.id, 1, true]);
  });

  it('can be removed, alone or with all others, until a backup brings it back', async () => {
    const board = pad();
    win(board, 0, 1, 1);
    const code = await exportBackup();
    board.book.remove(earlier(board).at(-1));
    assert.equal(standings(board), 'Bo,2,2 Ann,0,2');
    board.book.clear(board.game);
    assert.deepEqual([standings(board), earlier(board)], ['Bo,1,1 Ann,0,1', []]);
    assert.deepEqual((await importBackup(code)).kinds, { sheets: 2 });
    assert.equal(standings(board), 'Bo,2,3 Ann,1,3');
  });

  it('belongs to its storage key, and under none is not stored', () => {
    win(pad({ storageKey: 'club' }), 0);
    assert.equal(standings(pad()), '');
    firstVisit();
    const board = pad({ storageKey: 'none' });
    win(board, 0, 0);
    assert.deepEqual([standings(board), world.device.items.size], ['Ann,2,2 Bo,0,2', 0]);
  });

  it('is written once by two boards with one key', async (t) => {
    t.mock.method(console, 'warn', () => {});
    const boards = [pad({ storageKey: 'k' }), pad({ storageKey: 'k' })];
    for (const [turn, points] of [100, 0, 100, 500].entries()) {
      enter(boards[turn % 2], points);
      await pass(0);
    }
    assert.deepEqual(
      [boards.map(standings), earlier(boards[0])],
      [Array(2).fill('Bo,1,1 Ann,0,1'), []],
    );
  });
});

describe('standings belong to people', () => {
  it('whose columns were mixed up, even with a newcomer’s', () => {
    const board = pad();
    win(board, 0, 0, 1);
    board.edit(rename, 0, 'Bo');
    board.edit(rename, 1, 'Ann');
    assert.equal(standings(board), 'Ann,3,3 Bo,0,3');
    seat(board, 'Cy', 'Ann');
    win(board, 1);
    board.edit(rename, 0, 'Ann');
    board.edit(rename, 1, 'Cy');
    assert.equal(standings(board), 'Ann,3,4 Cy,1,1 Bo,0,3');
  });

  it('whose rename is undone', () => {
    const board = pad();
    win(board, 0, 0);
    board.edit(rename, 0, 'Bo');
    board.press('undo');
    assert.equal(standings(board), 'Ann,2,2 Bo,0,2');
  });

  it('however their names are typed', () => {
    const board = pad();
    for (const names of [
      ['Mom ', 'Zoë'],
      ['Mom', 'Zoe\u0308'],
      ['mom', 'ZOË'],
      ['Mom', 'Zoë'],
    ]) {
      seat(board, ...names);
      win(board, 0);
    }
    assert.equal(standings(board), 'Mom,4,4 Zoë,0,4');
  });

  it('who share a name, also once one of them has left', () => {
    const board = pad({ players: 'Sam, Ann, Sam' });
    win(board, 2, 2, 0);
    assert.equal(standings(board), 'Sam #3,2,3 Sam #1,1,3 Ann,0,3');
    board.send({ type: 'newGame' });
    board.edit(leave, 0);
    win(board, 1);
    assert.equal(standings(board), 'Sam #2,3,4 Sam #1,1,3 Ann,0,4');
  });

  it('whose seat was first given another’s name', () => {
    const board = pad();
    win(board, 0);
    seat(board, 'Cy', 'Bo');
    win(board, 0, 0);
    board.edit(rename, 0, 'Ann');
    assert.equal(standings(board), 'Ann,2,2 Cy,1,1 Bo,0,3');
  });
});

describe('an import', () => {
  it('adds the other device’s sheets to those here, in both directions', async () => {
    const a = world.device;
    win(pad(), 0, 0);
    const fromA = await exportBackup();
    moveTo(newDevice());
    win(pad(), 1, 1, 0);
    const fromB = await exportBackup();
    for (const [device, code] of [
      [world.device, fromA],
      [a, fromB],
    ]) {
      moveTo(device);
      const here = pad();
      await importBackup(code);
      await pass(0);
      assert.deepEqual([standings(here), earlier(here).length], ['Ann,3,5 Bo,2,5', 4]);
    }
  });

  it('keeps both versions of a game that went two ways, and counts this device’s', async () => {
    const a = world.device;
    enter(pad(), 100);
    const half = await exportBackup();
    moveTo(newDevice());
    await importBackup(half);
    enter(pad(), 500);
    const fromB = await exportBackup();
    moveTo(a);
    const board = pad();
    for (const points of [0, 400]) enter(board, points);
    await importBackup(fromB);
    assert.deepEqual(
      [standings(board), earlier(board).map(({ winner }) => winner)],
      ['Ann,1,1 Bo,0,1', [1]],
    );
  });

  it('counts the version that was finished here last', async () => {
    const first = pad();
    enter(first, 100);
    const half = await exportBackup();
    enter(first, 50);
    const fromA = await exportBackup();
    moveTo(newDevice());
    await importBackup(half);
    const board = pad();
    enter(board, 500);
    board.send({ type: 'newGame' });
    await importBackup(fromA);
    board.send({ type: 'show', game: earlier(board).find(({ winner }) => winner === null) });
    enter(board, 400);
    assert.equal(standings(board), 'Ann,1,1 Bo,0,1');
  });

  it('does not bring back half played a game that was finished here', async () => {
    const board = pad();
    enter(board, 100);
    const half = await exportBackup();
    enter(board, 500);
    board.send({ type: 'newGame' });
    assert.equal((await importBackup(half)).games, 0);
  });
});

describe('standings from before sheets were kept', () => {
  const KEY = 'game-portal:game:farkle-board:club';
  function oldBoard(savedAt, winners, actions) {
    const saved = JSON.parse(fixture('board-v1-table.json'));
    const [{ seats }] = saved.data.results;
    const game = JSON.stringify({ ...JSON.parse(saved.data.game), actions });
    Object.assign(saved.data, {
      savedAt,
      game,
      results: winners.map((winner) => ({ seats, winner })),
    });
    return JSON.stringify(saved);
  }
  async function merged(here, there) {
    moveTo(newDevice({ [KEY]: here }));
    await importBackup(
      codeOfItems([{ area: 'game', id: 'farkle-board', key: 'club', copies: [there] }]),
    );
    return pad({ storageKey: 'club', rules: 'tavern' });
  }

  it('are added up, and the last sheet is kept, when another device’s game comes in', async () => {
    const board = await merged(oldBoard(5, [0, 0], 'e4000'), oldBoard(9, [1], 'e300'));
    assert.deepEqual([standings(board), board.game.scores], ['Ann,2,4 Bo,2,4', [0, 300]]);
    assert.deepEqual(
      earlier(board).map(({ scores }) => scores),
      [[0, 4000]],
    );
  });

  it('count once when the code is the device’s own, from some games ago', async () => {
    const board = await merged(oldBoard(9, [0, 0, 1, 0], 'e300'), oldBoard(5, [0, 0], 'e4000'));
    assert.equal(standings(board), 'Ann,3,4 Bo,1,4');
  });
});
