import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import * as expert from '../../../src/board/session/expert.ts';
import { chooseMove, positionOf } from '../../../src/engine.ts';
import { historyOf } from '../../../src/review/history.ts';
import {
  eventually,
  firstVisit,
  mount,
  pass,
  pendingTimers,
  results,
  seedWith,
  world,
} from './headless.js';

const never = () => new Promise(() => {});
const EXPERT_FIRST = { level: 'expert', firstPlayer: 'computer', seed: seedWith('15....') };

/** The ways in which Expert fails to come. */
const FAILURES = {
  'its code never answers': never,
  'its code is gone': () => Promise.reject(new TypeError('404')),
  'its table never answers': async () => ({ rankMoves: never, holdTable: never }),
};

beforeEach(firstVisit);

describe('Expert', () => {
  it('makes the engine’s best move every time', async () => {
    const board = mount({ level: 'expert', seed: 'expert' });
    await board.play();
    const own = historyOf(board.game).filter(({ before }) => before.turn === 1 && before.roll);
    assert.ok(own.length > 20);
    for (const { before, action } of own) {
      const { keep, action: kind } = await chooseMove(
        'expert',
        positionOf({ ...before, actions: [] }),
      );
      assert.deepEqual(action, { action: kind, keep });
    }
    assert.equal(results().length, 1);
  });

  for (const [what, failing] of Object.entries(FAILURES)) {
    it(`has a stand-in within 10 s when ${what}, who goes when Expert is back`, async () => {
      let load = failing;
      const board = mount({ ...EXPERT_FIRST, speed: 'slow', loadExpert: () => load() });
      await pass(60_000, () => board.state.phase === 'thinking' && board.game.roll);
      await pass(10_000, () => board.game.actions.length > 1);
      assert.deepEqual([board.game.actions.length, board.notice], [2, 'standInNotice']);

      board.set({ speed: 'instant' });
      const start = world.now;
      await board.play(6);
      assert.ok(world.now - start < 7000, 'later moves do not wait again');
      assert.deepEqual(
        board.heard('error').map((error) => error.code),
        ['load-failed'],
      );

      load = async () => expert;
      await board.play();
      assert.deepEqual([board.notice, board.state.standIn, results()], [undefined, false, []]);
    });
  }

  it('shows a wait only once it is long, and then Skip or a new game ends it', async () => {
    const board = mount({ ...EXPERT_FIRST, loadExpert: never });
    await pass(300);
    board.press('skip');
    assert.deepEqual([board.state.isSlow, board.game.actions.length], [false, 1]);
    await pass(1000);
    assert.equal(board.state.isSlow, true);
    board.press('skip');
    await pass(3000);
    assert.equal(board.game.turn, 0);

    board.set({ firstPlayer: 'human' });
    board.send({ type: 'newGame' });
    assert.deepEqual([board.state.phase, board.notice], ['ready', undefined]);
  });

  it('is waited for as long as a solve makes progress', async () => {
    let report;
    const rankMoves = (_position, { onProgress }) => ((report = onProgress), never());
    const board = mount({
      ...EXPERT_FIRST,
      loadExpert: async () => ({ ...expert, rankMoves, holdTable: never }),
    });
    for (const fraction of [0.1, 0.2, 0.3, 0.4]) {
      await pass(5000);
      report(fraction);
    }
    assert.deepEqual([board.state.progress, board.state.standIn], [0.4, false]);
  });

  it('is not loaded for any other level', async () => {
    for (const level of ['beginner', 'easy', 'medium', 'hard', 'steady']) {
      await mount({ level, rules: 'greed', loadExpert: assert.fail }).play();
    }
    assert.equal(results().length, 5);
  });
});

describe('a hint', () => {
  it('that never comes is given up, and the next try works and is counted once', async () => {
    let load = never;
    const board = mount({ seed: seedWith('123345'), loadExpert: () => load() });
    board.press('roll', 'hint');
    await pass(8000);
    assert.deepEqual([board.notice, board.state.match.wantsHint], ['hintFailed', undefined]);
    load = async () => expert;
    board.press('hint', 'hint');
    await eventually(() => board.state.match.hint);
    board.press('hint');
    assert.deepEqual([board.notice, board.state.match.notes.hints], [undefined, 1]);
    assert.deepEqual(board.heard('hint')[0].move.keep, [1]);
  });

  it('that comes after the move is dropped', async () => {
    const board = mount({ seed: seedWith('15....', '15....'), players: 'Ann, Bo' });
    board.press('roll', 'hint', 'bank', 'roll');
    await pass(8000);
    assert.deepEqual([board.heard('hint'), board.notice], [[], undefined]);
  });
});

describe('the computer', () => {
  const FIRST = { firstPlayer: 'computer', speed: 'normal', seed: 'a' };

  it('waits while any panel is open, through a change of panels', async () => {
    const board = mount(FIRST);
    for (const panel of [{ name: 'settings' }, { name: 'replay', code: '' }]) {
      board.send({ type: 'open', panel });
      await pass(60_000);
    }
    assert.equal(board.game.rollCount, 0);
    board.send({ type: 'close' });
    await board.ready();
    assert.deepEqual([board.state.panel, board.game.turnCount], [undefined, 1]);
  });

  it('hurries on Skip, as far as the player’s own roll', async () => {
    const board = mount({ ...FIRST, speed: 'slow' });
    board.press('skip');
    await pass(100);
    assert.deepEqual([board.game.turn, board.game.turnCount, board.game.roll], [0, 1, null]);
    await board.ready();
    assert.equal(board.state.hurrying, false);
  });

  it('leaves no timer when the board is removed', async () => {
    for (const properties of [FIRST, { ...EXPERT_FIRST, loadExpert: never }]) {
      const board = mount(properties);
      await pass(1000);
      assert.ok(pendingTimers() > 0);
      board.remove();
      assert.equal(pendingTimers(), 0);
    }
  });
});
