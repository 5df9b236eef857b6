import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { SAVED_BOARDS } from '../../../src/board/persistence/merge-boards.ts';
import { act, createGame, legalKeeps, parseGame, serializeGame } from '../../../src/engine.ts';
import { importBackup } from '../../../src/portal/backup.ts';
import { openRecord } from '../../../src/portal/record.ts';
import { joinPortal } from '../../../src/portal/store.ts';
import { entry, newDevice, result, snapshot } from '../portal/fake-browser.js';
import { codeOfItems } from '../portal/written-code.js';

const BOARDS = { ...SAVED_BOARDS, id: 'boards', version: 1, check: (data) => data };
const NOTHING = { results: 0, games: 0, settings: 0, other: 0, damaged: 0 };

/** Every point of a game in which the richest keep is banked at once. */
function history(seed) {
  const games = [createGame({ seed, rules: { target: 1000 } })];
  for (let [game] = games; game.winner === null; games.push(game)) {
    const keep = game.roll && legalKeeps(game.roll)[0].dice;
    game = act(game, keep ? { action: 'bank', keep } : { action: 'roll' });
  }
  return games;
}

const ID = '0123456789abcdef';

function realDice(points, seats = [{ name: 'Ann' }, { name: 'Bo' }]) {
  const fresh = createGame({ seed: null, id: ID, seats, rules: { target: 1000, lastTurn: false } });
  return points.reduce((game, each) => act(game, { action: 'enter', points: each }), fresh);
}

const points = history('a');
const [fresh, early, , later] = points;
const finished = points.at(-1);
const other = history('b')[1];

function saved(game, changes) {
  const fields = { revision: 4, savedAt: 100, host: {}, settings: {}, notes: { hints: 2 } };
  return { ...fields, game: serializeGame(game), ...changes };
}

function codeOf(boards, ...items) {
  const copies = boards.map((board) => entry(board, 1));
  return codeOfItems([{ area: 'game', id: 'boards', key: 'key', copies }, ...items]);
}

let device;
beforeEach(() => {
  device = newDevice();
});

/** Imports twice, which must end as importing once does. */
async function imported(here, ...incoming) {
  const store = joinPortal(BOARDS);
  if (here) store.write('key', here);
  const summary = await importBackup(codeOf(incoming));
  const once = snapshot(device);
  await importBackup(codeOf(incoming));
  assert.deepEqual(snapshot(device), once);
  return { summary, board: store.read('key') };
}

describe('an imported board', () => {
  const [comes, ends, stays, isLeftOut] = [
    { games: 1 },
    { other: 1, kinds: { updated: 1 } },
    {},
    { leftOut: 1 },
  ];
  const [strangers, fork] = [[{ name: 'Cy' }, { name: 'Di' }], realDice([100, 50])];
  const cases = [
    ['comes in where nobody has rolled', fresh, other, comes],
    ['comes in after another game has ended', finished, other, comes],
    ['does not come in finished', fresh, finished, stays],
    ['carries the same game on', early, later, comes],
    ['carries the same game to its end', early, finished, ends],
    ['does not take the same game back', later, early, stays],
    ['does not take a finished game back', finished, early, stays],
    ['is left out for another game', early, other, isLeftOut],
    ['carries real dice on', realDice([100]), realDice([100, 0]), comes],
    ['does not take real dice back', realDice([100, 0]), realDice([100]), stays],
    ['does not reopen real dice', realDice([100, 1000]), realDice([100]), stays],
    ['brings other real dice after the end', realDice([100, 1000]), fork, comes],
    ['is left out for other real dice', realDice([100, 0]), realDice([100, 50, 0]), isLeftOut],
    ['is left out for other people’s dice', realDice([100], strangers), fork, isLeftOut],
  ];
  for (const [name, mine, theirs, counts] of cases) {
    it(name, async () => {
      const { summary, board } = await imported(saved(mine), saved(theirs, { savedAt: 50 }));
      assert.deepEqual(summary, { ...NOTHING, ...counts });
      const isTaken = counts === comes || counts === ends;
      assert.deepEqual(board, isTaken ? saved(theirs, { revision: 5, savedAt: 50 }) : saved(mine));
    });
  }

  it('stays out if its real dice were finished here, before the game on the board', async () => {
    for (const game of [fresh, early]) {
      const here = saved(game, { finished: [ID] });
      assert.deepEqual(await imported(here, saved(fork)), { summary: NOTHING, board: here });
    }
  });

  it('is told of once, when the board joins, if it was left out while the board was away', async () => {
    device.items.set('game-portal:game:boards:key', entry(saved(early), 1));
    assert.deepEqual((await importBackup(codeOf([saved(other)]))).kinds, { waiting: 1 });
    joinPortal(BOARDS);
    const store = joinPortal(BOARDS);
    assert.deepEqual([store.hasLeftOut('key'), store.hasLeftOut('key')], [true, false]);
  });

  it('comes in when another copy finishes the game that was in its way', async () => {
    const { summary, board } = await imported(saved(early), saved(other), saved(finished));
    assert.deepEqual([summary, board.game], [{ ...NOTHING, games: 1 }, serializeGame(other)]);
  });

  it('brings settings where the player has made no choice, and keeps other fields', async () => {
    const here = saved(early, { settings: { speed: 'fast' }, mine: 1, both: 'here' });
    const theirs = { settings: { speed: 'slow', sound: true }, both: 'there' };
    const merged = { ...here, revision: 5, settings: { speed: 'fast', sound: true } };
    assert.deepEqual(await imported(here, saved(early, theirs)), {
      summary: { ...NOTHING, settings: 1 },
      board: merged,
    });
    assert.deepEqual(await imported(here, saved(later, theirs)), {
      summary: { ...NOTHING, games: 1, settings: 1 },
      board: { ...merged, game: serializeGame(later), both: 'there' },
    });
  });
});

describe('a half-played copy of a recorded game', () => {
  const record = () => openRecord('farkle').add(result(finished.id, { at: 200 }));
  const heres = { 'no entry': undefined, 'a new game': saved(history('c')[0]) };

  for (const [name, here] of Object.entries({ ...heres, 'a game under way': saved(other) })) {
    it(`stays out, with ${name} here`, async () => {
      record();
      assert.deepEqual(await imported(here, saved(early)), { summary: NOTHING, board: here });
    });
  }

  for (const [name, here] of Object.entries(heres)) {
    it(`stays out after waiting for the board to join, with ${name} here`, async () => {
      if (here) device.items.set('game-portal:game:boards:key', entry(here, 1));
      await importBackup(codeOf([saved(early)]));
      record();
      assert.deepEqual(joinPortal(BOARDS).read('key'), here);
    });
  }

  it('stays out when the result is in the same code', async () => {
    const store = joinPortal(BOARDS);
    const batch = [{ variant: 'standard', level: 'easy', results: [[finished.id, 'win', 200]] }];
    const item = { area: 'record', id: 'farkle', key: 'x', copies: [entry(batch, 1)] };
    assert.deepEqual(await importBackup(codeOf([saved(early)], item)), { ...NOTHING, results: 1 });
    assert.equal(store.read('key'), undefined);
  });

  it('still brings its settings, with new dice unless the host chose the seed', async () => {
    for (const host of [{}, { seed: 'a' }]) {
      device = newDevice();
      record();
      const settings = { sound: true };
      const { summary, board } = await imported(undefined, saved(early, { host, settings }));
      assert.deepEqual(summary, { ...NOTHING, settings: 1 });
      const { actions, setup } = parseGame(board.game);
      assert.deepEqual([board.settings, board.notes.hints, actions], [settings, 0, []]);
      assert.equal(setup.seed === 'a', 'seed' in host);
    }
  });

  it('comes in if it was played again after the result, until that ends too', async () => {
    record();
    const again = saved(early, { savedAt: 300 });
    const first = await imported(saved(finished, { savedAt: 200 }), again);
    assert.equal(first.board.game, again.game);
    const second = await imported(saved(finished, { savedAt: 400 }), again);
    assert.equal(second.board.game, serializeGame(finished));
  });
});
