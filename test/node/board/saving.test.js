import assert from 'node:assert/strict';
import { beforeEach, describe, it, mock } from 'node:test';
import { serializeGame } from '../../../src/engine.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { openRecord } from '../../../src/portal/record.ts';
import { fixture } from '../../support/engine.js';
import { firstVisit, mount, pass, reload, results, seedWith, unheard, world } from './headless.js';

const ITEM = 'game-portal:game:farkle-board:mine';
const MINE = { storageKey: 'mine' };
const SHORT = { rules: { target: 1000 }, seed: 'a', level: 'easy' };
const warn = mock.method(console, 'warn', () => {});

beforeEach(firstVisit);

function withItem(text, properties) {
  world.device.items.set(ITEM, text);
  return mount({ ...MINE, ...properties });
}

function changedFixture(change) {
  const entry = JSON.parse(fixture('board-v1.json'));
  change(entry.data);
  return JSON.stringify(entry);
}

describe('a reload', () => {
  it('stores nothing for a visitor who has only looked, or under the key none', async () => {
    mount().set({ speed: 'fast' });
    await mount({ ...SHORT, storageKey: 'None' }).play();
    assert.equal(world.device.items.size, 0);
  });

  it('returns to the same roll and selection, where a press returns one die and Undo one step', () => {
    const properties = { seed: seedWith('115...') };
    const first = mount(properties);
    first.press('roll');
    for (const face of [1, 5, 1]) first.tap(face);
    reload();
    const board = mount(properties);
    assert.deepEqual([board.game, board.selected], [first.game, '115']);
    assert.deepEqual(
      board.heard('start').map((event) => event.resumed),
      [true],
    );
    board.tap(5, true);
    const seen = [board.selected];
    for (let count = 0; count < 5; count++) {
      board.press('undo');
      seen.push(board.selected);
    }
    assert.deepEqual([seen, board.game], [['11', '115', '15', '1', '', ''], first.game]);
  });

  it('at any moment of a game changes nothing in its course', async () => {
    const properties = { ...SHORT, level: 'hard', speed: 'normal' };
    const whole = mount({ ...properties, storageKey: 'none' });
    await whole.play();
    let [board, ends] = [mount(properties), 0];
    for (let step = 0; board.game.winner === null; step++) {
      if (board.state.phase === 'ready') board.press(board.game.roll ? 'bank' : 'roll');
      await pass(200 + 450 * (step % 5));
      ends += board.heard('end').length;
      reload();
      board = mount(properties);
    }
    assert.deepEqual([board.game, ends, results().length], [whole.game, 1, 1]);
  });

  it('keeps a player’s settings, until the host changes that attribute', () => {
    const levelOn = (level) => (reload(), mount({ ...MINE, level }).game.setup.seats[1].level);
    mount({ ...MINE, level: 'easy' }).send({ type: 'choose', choices: { level: 'hard' } });
    assert.deepEqual([levelOn('easy'), levelOn('steady')], ['hard', 'steady']);
  });

  it('with a new seed from the host starts a new game, and says so once', () => {
    mount({ ...MINE, seed: 'monday' }).press('roll');
    reload();
    const board = mount({ ...MINE, seed: 'tuesday' });
    assert.deepEqual([board.game.setup.seed, board.game.rollCount], ['tuesday', 0]);
    assert.equal(board.heard('start').length, 1);
  });
});

describe('what is stored', () => {
  it('opens whole from format 1', () => {
    const board = withItem(fixture('board-v1.json').trim(), { seed: 'fixture' });
    const { scores, setup } = board.game;
    assert.deepEqual(
      [scores, setup.seats, setup.rules.opening, board.selected, board.state.match.notes.hints],
      [[500, 700], [{ name: 'Ann' }, { level: 'hard' }], 500, '5', 7],
    );
  });

  it('has only the options that differ from the standard rules', () => {
    mount({ ...MINE, ...SHORT }).send({ type: 'choose', choices: { sound: true } });
    assert.deepEqual(JSON.parse(world.device.items.get(ITEM)).data.host.rules, { target: 1000 });
  });

  it('is set aside if it is damaged, and play goes on', () => {
    const board = withItem('{"format":1,"version":1,"data":{"game":"cut o', SHORT);
    board.press('roll');
    assert.equal(board.notice, 'savedDamaged');
    assert.match(world.device.items.get(`damaged-${ITEM}`), /cut o$/);
    assert.equal(JSON.parse(world.device.items.get(ITEM)).data.game, serializeGame(board.game));
  });

  const NEWER = {
    version: JSON.stringify({ format: 1, version: 99, data: {} }),
    'saved game': changedFixture((data) => (data.game = '{"format":"farkle-game","version":99}')),
    'option of the host': changedFixture((data) => (data.host.rules.wildFaces = true)),
    'option of the player': changedFixture((data) => (data.settings.rules.wildFaces = true)),
  };
  for (const [what, text] of Object.entries(NEWER)) {
    it(`is never overwritten if it has a newer ${what}`, async () => {
      const board = withItem(text, SHORT);
      await board.play(2);
      assert.deepEqual([board.notice, world.device.items.get(ITEM)], ['savedByNewer', text]);
    });
  }

  it('opens under rules that no new game may have, and the next game has the host’s', () => {
    const falling = { dice: 5, ofAKind: 'none', minBank: 1500, farklePenalty: 1000 };
    const text = changedFixture((data) => {
      const game = JSON.parse(data.game);
      data.settings.rules = falling;
      data.game = JSON.stringify({
        ...game,
        setup: { ...game.setup, rules: falling },
        actions: 'r',
      });
    });
    const board = withItem(text, { seed: 'fixture' });
    assert.deepEqual([board.game.setup.rules.minBank, board.game.rollCount], [1500, 1]);
    board.send({ type: 'newGame' });
    assert.equal(board.game.setup.rules.minBank, 0);
  });

  it('is carried on by a backup with a later position of the same game', async () => {
    const first = mount({ ...MINE, seed: 'a' });
    await first.play(2);
    const early = new Map(world.device.items);
    await first.play(6);
    const code = await exportBackup();
    firstVisit();
    for (const [name, text] of early) world.device.items.set(name, text);
    const board = mount({ ...MINE, seed: 'a' });
    assert.equal((await importBackup(code)).games, 1);
    assert.deepEqual(board.game, first.game);
  });
});

describe('the record', () => {
  it('counts a game once, through reloads and replays of its seed', async () => {
    await mount(SHORT).play();
    reload();
    const board = mount(SHORT);
    assert.deepEqual([board.heard('end'), board.notice], [[], undefined]);
    board.press('newGame');
    assert.equal(board.notice, 'replayNotice');
    await board.play();
    assert.equal(results().length, 1);
    openRecord('farkle').clear();
    reload();
    mount(SHORT);
    assert.deepEqual(results(), []);
  });

  it('leaves out real dice, games among people, and moves that the host made for the computer', async () => {
    const real = mount({ dice: 'real', rules: 'tavern' });
    real.enter(4000);
    const people = mount({ ...SHORT, players: 'Ann, Bo' });
    await people.play();
    const helped = mount({ ...SHORT, seed: seedWith('15....'), firstPlayer: 'computer' });
    for (const keep of [[], [5]]) helped.send({ type: 'act', action: { action: 'roll', keep } });
    await helped.play();
    assert.deepEqual(
      [real, people, helped].map((board) => board.heard('end').length),
      [1, 1, 1],
    );
    assert.deepEqual(results(), []);
  });

  const AFTERWARDS = {
    'the page is left': () => {},
    'a new game is started': (board) => board.press('newGame'),
  };
  for (const [what, next] of Object.entries(AFTERWARDS)) {
    it(`gets a game that ended while storage was full, if there is room when ${what}`, async () => {
      const board = mount(SHORT);
      await board.play(2);
      world.device.quota = 0;
      await board.play();
      assert.equal(board.notice, 'notSaved');
      world.device.quota = Infinity;
      next(board);
      reload();
      assert.equal(results().length, 1);
      assert.notEqual(mount(SHORT).notice, 'notSaved');
    });
  }
});

describe('one board in two windows', () => {
  const SHARED = { ...MINE, seed: 'two', rules: { target: 2000 }, speed: 'normal' };

  for (const level of ['easy', 'hard']) {
    it(`plays the game against ${level} that one window plays, in the same time, and ends it once`, async () => {
      const timed = async (board) => {
        const start = world.now;
        await board.play();
        return world.now - start;
      };
      const alone = mount({ ...SHARED, level, storageKey: 'none' });
      const time = await timed(alone);
      const [first, second] = [mount({ ...SHARED, level }), mount({ ...SHARED, level })];
      assert.ok((await timed(first)) < time * 1.05);
      assert.deepEqual([first.game, second.game], [alone.game, alone.game]);
      assert.deepEqual([first.heard('end').length, second.heard('end').length], [1, 0]);
      assert.equal(results().length, 1);
      assert.match(warn.mock.calls.at(-1).arguments[0], /two boards share the storage key "mine"/);
    });
  }

  it('finishes the computer’s turn in the other window when one is closed', async () => {
    const [first, second] = [0, 1].map(() => mount({ ...SHARED, firstPlayer: 'computer' }));
    await pass(5000, () => first.game.rollCount > 0);
    first.remove();
    await second.ready();
    assert.deepEqual([second.game.turn, second.game.turnCount], [0, 1]);
  });

  it('drops a press on a game that has moved on, and shows that game', async () => {
    const people = {
      ...SHARED,
      players: 'Ann, Bo',
      seed: seedWith('15....', '15....'),
      speed: 'instant',
    };
    const [ahead, stale] = [mount(people), mount(people)];
    ahead.press('roll');
    await pass(0);
    unheard(() => ahead.press('bank', 'roll'));
    stale.press('bank');
    await pass(0);
    assert.deepEqual([stale.game, ahead.game.scores], [ahead.game, [150, 0]]);
  });
});
