import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { firstVisit, mount, pass, reload, world } from './headless.js';

const PEOPLE = { players: 'Ann, Bo' };
const boardItems = () => [...world.device.items.keys()].filter((name) => name.includes(':auto:'));

beforeEach(firstVisit);

async function played(path, properties = PEOPLE, turns = 2) {
  reload(path);
  const board = mount(properties);
  await board.play(turns);
  return board;
}

function gameAt(path, properties = PEOPLE) {
  reload(path);
  return mount(properties).game;
}

describe('a board without a storage key', () => {
  it('keeps its game apart from its like, on its page and on others', async () => {
    const boards = [0, 1, 2].map(() => mount(PEOPLE));
    await boards[1].play(2);
    assert.equal(gameAt('/other').turnCount, 0);
    reload('/');
    assert.deepEqual(
      [0, 1, 2].map(() => mount(PEOPLE).game.turnCount),
      [0, 2, 0],
    );
  });

  it('has one game for a folder and its index file', async () => {
    for (const [one, other] of [
      ['/', '/index.html'],
      ['/a/index.html', '/a/'],
      ['/b/index.htm', '/b/index.html'],
    ]) {
      const { game } = await played(one);
      assert.deepEqual(gameAt(other), game);
    }
    assert.equal(gameAt('/myindex.html').turnCount, 0);
  });

  for (const turns of [2, 4]) {
    it(`is found at both addresses after outliving a pushState, ${turns > 2 ? 'with' : 'without'} play since`, async () => {
      const board = await played('/home');
      world.path = '/about';
      await board.play(turns);
      assert.deepEqual([gameAt('/about'), gameAt('/home')], [board.game, board.game]);
    });
  }

  it('does not overwrite the game under way at an address that it is carried to', async () => {
    const resident = await played('/about', PEOPLE, 6);
    const visitor = await played('/home');
    world.path = '/about';
    await visitor.play(4);
    assert.deepEqual([gameAt('/about'), gameAt('/home')], [resident.game, visitor.game]);
  });

  it('takes over the game of a predecessor that it overlaps in a change of route', async () => {
    const old = await played('/');
    const successor = mount(PEOPLE);
    old.remove();
    await pass(0);
    assert.deepEqual(successor.game, old.game);
    await successor.play(4);
    assert.deepEqual(gameAt('/'), successor.game);
  });

  it('does not take the place of a like board that has left with a game under way', async () => {
    const first = await played('/');
    const second = mount(PEOPLE);
    await second.play(3);
    first.remove();
    await second.play(5);
    assert.deepEqual([gameAt('/'), mount(PEOPLE).game], [first.game, second.game]);
  });

  it('keeps a game that was begun during the overlap, and finds it after a reload', async () => {
    const old = await played('/', PEOPLE, 0);
    const successor = mount(PEOPLE);
    await successor.play(3);
    old.remove();
    await pass(0);
    assert.equal(successor.game.turnCount, 3);
    assert.deepEqual(gameAt('/'), successor.game);
  });

  it('does not give its game to the next route when only the computer moves on the way out', async () => {
    const properties = { firstPlayer: 'computer', speed: 'normal' };
    const old = mount(properties);
    await pass(5000, () => old.game.rollCount > 0);
    world.path = '/next';
    await old.ready();
    old.remove();
    assert.equal(gameAt('/next', properties).rollCount, 0);
  });
});

describe('past 50 entries under default keys', () => {
  const SHORT = { ...PEOPLE, rules: { target: 500 } };

  it('no game under way is ever removed, with or without a seed', async () => {
    const boardAt = (page) => [
      `/${page % 40}`,
      page < 40 ? PEOPLE : { ...PEOPLE, seed: `${page}` },
    ];
    for (let page = 0; page < 90; page++) await played(...boardAt(page), 1);
    for (let page = 0; page < 90; page++) assert.equal(gameAt(...boardAt(page)).turnCount, 1);
  });

  it('finished games go, the oldest first', async () => {
    const { game } = await played('/');
    for (let page = 0; page < 53; page++) await played(`/${page}`, SHORT, Infinity);
    const isThere = (page) => gameAt(`/${page}`, SHORT).winner !== null;
    assert.deepEqual([gameAt('/'), [0, 1, 2, 3].map(isThere)], [game, [false, false, true, true]]);
  });

  it('a board whose seed is the date makes room from its own earlier days', async () => {
    const { game } = await played('/', SHORT, Infinity);
    for (let day = 0; day < 60; day++) await played('/', { ...SHORT, seed: `${day}` }, Infinity);
    assert.deepEqual([boardItems().length, gameAt('/', SHORT)], [51, game]);
  });
});
