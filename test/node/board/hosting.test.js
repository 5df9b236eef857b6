import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { act, createGame } from '../../../src/engine.ts';
import { obstacleTo } from '../../../src/board/session/controls.ts';
import { settingsOf } from '../../../src/board/session/state.ts';
import { firstVisit, mount, pass, reload, results, world } from './headless.js';

beforeEach(firstVisit);

const SETUP = { seats: [{ name: 'Ann' }, { name: 'Bo' }], seed: null, rules: { target: 1000 } };
const ROLL = { action: 'roll', dice: [1, 5, 2, 3, 3, 4] };
const BANK = { action: 'bank', keep: [1, 5] };
const START = createGame(SETUP);
const gameAfter = (...actions) => actions.reduce(act, START);
const requests = (board) => board.heard('request').map(({ action, index }) => [index, action]);

function hosted(game, properties) {
  const board = mount({ dice: 'host', mySeats: '1', ...properties });
  board.show(game);
  return board;
}

describe('a host’s game', () => {
  it('changes only when the host shows it, and each action is asked for once', () => {
    const board = hosted(gameAfter());
    board.press('roll', 'roll');
    board.send({ type: 'roll' });
    assert.deepEqual([requests(board), board.game], [[[0, { action: 'roll' }]], gameAfter()]);

    board.show(gameAfter(ROLL));
    board.type('1');
    board.press('roll');
    board.type('5');
    board.press('undo', 'bank');
    assert.deepEqual(requests(board).slice(1), [[1, { action: 'roll', keep: [1] }]]);
    assert.equal(board.selected, '1');
  });

  it('may be built afresh for every answer, and may first be shown as one', () => {
    const rebuilt = (...actions) => actions.reduce(act, createGame(SETUP));
    const board = mount({ dice: 'host', players: 'Ann, Bo', rules: SETUP.rules });
    for (const [button, ...actions] of [
      ['roll', ROLL],
      ['bank', ROLL, BANK],
    ]) {
      const game = rebuilt(...actions);
      board.press(button);
      board.show(game);
      assert.deepEqual([board.game, board.heard(button)[0].gameId], [game, game.id]);
    }
    assert.equal(board.heard('start').length, 1);
  });

  it('can be asked again after a refusal, and after a silence', async () => {
    const board = hosted(gameAfter(ROLL));
    board.press('bank');
    board.show(gameAfter(ROLL));
    board.press('bank');
    await pass(5000);
    assert.deepEqual(board.state.objection, ['noAnswer']);
    board.press('bank');
    assert.deepEqual(requests(board), Array(3).fill([1, BANK]));
  });

  it('is not answered by a host that only renders again', () => {
    const board = hosted(gameAfter());
    board.press('roll');
    board.set({ look: 'paper' });
    board.press('roll');
    assert.equal(requests(board).length, 1);
  });

  it('lets nobody here act for another seat, or undo what the host did', () => {
    const board = hosted(gameAfter(ROLL, BANK, ROLL));
    board.type('1');
    board.press('roll', 'bank', 'hint', 'undo');
    assert.throws(() => board.send({ type: 'bank' }), /another device/);
    assert.throws(() => board.send({ type: 'newGame' }), /only its referee/);
    assert.deepEqual([requests(board), board.selected], [[], '']);
    assert.deepEqual(board.game, gameAfter(ROLL, BANK, ROLL));

    board.set({ mySeats: 'none' });
    assert.ok(obstacleTo('bank', board.state));
    board.set({ mySeats: [1, 2] });
    board.press('bank');
    assert.deepEqual(requests(board), [[3, BANK]]);
  });

  it('drops a request whose seat is given away', () => {
    const board = hosted(gameAfter());
    board.press('roll');
    board.set({ mySeats: '2' });
    assert.deepEqual([board.state.phase, board.state.match.request], ['ready', undefined]);
  });

  it('gives way to the board’s own, even if the rules were unusable meanwhile', () => {
    const board = hosted(gameAfter());
    board.send({ type: 'badOptions', error: new Error('bad rules') });
    board.set({ dice: 'virtual' });
    board.press('roll');
    assert.equal(board.heard('roll').length, 1);
  });

  it('goes on behind a panel', async () => {
    const board = hosted(gameAfter(), { mySeats: '2', speed: 'normal' });
    board.send({ type: 'open', panel: { name: 'rules' } });
    board.show(gameAfter(ROLL, BANK));
    await pass(10_000);
    assert.deepEqual([board.state.match.game.scores, board.state.panel.name], [[150, 0], 'rules']);
  });

  it('leaves a computer’s seat to the host', async () => {
    const game = createGame({ seats: [{ level: 'easy' }, {}], seed: 'a' });
    const board = hosted(game, { mySeats: null });
    await pass(60_000);
    assert.deepEqual([board.game, requests(board)], [game, []]);
  });

  it('shows new actions one at a time, each with its events', async () => {
    const board = hosted(gameAfter(), { mySeats: '2', speed: 'normal' });
    board.show(gameAfter(ROLL, BANK));
    assert.deepEqual([board.state.phase, board.heard('bank')], ['tumbling', []]);
    await pass(60_000, () => board.selected === '15');
    assert.deepEqual(board.heard('bank'), []);
    await board.ready();
    assert.deepEqual([board.heard('roll').length, board.heard('bank')[0].points], [1, 150]);
    assert.equal(obstacleTo('roll', board.state), undefined);
  });

  it('ends with farkle-end, but another game is resumed without its events', async () => {
    const win = [
      { action: 'enter', points: 1000 },
      { action: 'enter', points: 0 },
    ];
    const board = hosted(gameAfter(ROLL, BANK));
    board.show(gameAfter(...win));
    assert.deepEqual([board.heard('start').at(-1).resumed, board.heard('end')], [true, []]);
    board.show(gameAfter());
    board.show(gameAfter(...win));
    await board.ready();
    assert.deepEqual([board.heard('end').length, results()], [1, []]);
  });

  it('is never saved, and the board’s own game waits behind it with its settings', async () => {
    const own = mount({ storageKey: 'key' });
    await own.play(2);
    const { game } = own;
    own.set({ dice: 'host' });
    own.show(gameAfter(ROLL));
    own.send({ type: 'choose', choices: { look: 'paper' } });
    assert.deepEqual(own.game, gameAfter(ROLL));
    assert.doesNotMatch(JSON.stringify([...world.device.items]), /Ann/);

    reload();
    const again = mount({ storageKey: 'key', dice: 'host' });
    assert.equal(again.heard('start').length, 1);
    again.set({ dice: 'virtual' });
    assert.deepEqual([again.game, settingsOf(again.state).look], [game, 'paper']);
  });
});

it('another window’s move waits behind a room’s game', async () => {
  const [one, two] = [mount({ storageKey: 'key' }), mount({ storageKey: 'key' })];
  one.send({ type: 'rule', ruling: { latest: gameAfter(ROLL), mySeats: [0], forbidsHints: true } });
  await two.play(2);
  one.press('bank');
  assert.deepEqual([one.game, settingsOf(one.state).hints], [gameAfter(ROLL), 'off']);
  one.send({ type: 'backToOwnGame' });
  assert.deepEqual([one.game, settingsOf(one.state).hints], [two.game, 'on']);
});

it('a game that is shown on an ordinary board is played on, but not recorded', async () => {
  const board = mount({ level: 'easy' });
  const game = createGame({ seats: [{}, { level: 'easy' }], seed: 'a', rules: { target: 500 } });
  board.send({ type: 'show', game });
  await board.play();
  assert.deepEqual([board.game.id, board.heard('end').length, results()], [game.id, 1, []]);
});
