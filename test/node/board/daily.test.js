import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { streaksOf } from '../../../src/board/features/daily/calendar.ts';
import { Challenger } from '../../../src/board/features/daily/challenger.ts';
import { shareText } from '../../../src/board/features/daily/daily-panel.ts';
import { Tutor } from '../../../src/board/features/practice/tutor.ts';
import { Statistics } from '../../../src/board/features/statistics/statistics.ts';
import { groupsOf, TALLIES } from '../../../src/board/features/statistics/tallies.ts';
import { ATTEMPTS, gameOf } from '../../../src/board/persistence/attempts.ts';
import { Ledger } from '../../../src/board/persistence/ledger.ts';
import { translatorFor } from '../../../src/words/languages.ts';
import { Translator } from '../../../src/words/translator.ts';
import { settingsOf } from '../../../src/board/session/state.ts';
import { parseGame, reviewDaily, reviewGame } from '../../../src/engine.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { fixture } from '../../support/engine.js';
import { newDevice } from '../portal/fake-browser.js';
import {
  eventually,
  expertUnless,
  firstVisit,
  mount,
  moveTo,
  pass,
  reload,
  unheard,
  world,
} from './headless.js';

class WithStatistics extends Challenger {
  constructor(host) {
    super(host);
    this.statistics = new Statistics(host);
  }
  follow(state, change) {
    super.follow(state);
    this.statistics.follow(state, change);
  }
}

const MINUTE = 60_000;
const daily = (more) => mount({ daily: '', Feature: Challenger, ...more });
const dateOn = (board) => board.game.setup.seed.split(':')[1];
const attempts = ({ feature }) => [...feature.days.values()].flat();
const setClock = (day, time = '12:00') => (world.now = +new Date(`2027-03-${day}T${time}`));

async function finish(board) {
  const heard = board.heard('daily').length;
  await board.play();
  await eventually(() => board.heard('daily').length > heard);
  return board.heard('daily').at(-1);
}

beforeEach(() => {
  firstVisit();
  setClock(10);
});

it('is ten rounds alone, and tells the page a result that a server gets too', async () => {
  const board = daily({ level: 'expert', players: 'A, B', rules: 'zilch' });
  assert.deepEqual(
    [dateOn(board), board.game.seats, board.game.setup.rules.rounds],
    ['2027-03-10', [{}], 10],
  );
  assert.deepEqual(
    board.heard('start').map(({ gameId }) => gameId),
    [board.game.id],
  );
  const { name, gameId, seat, streak, game, ...result } = await finish(board);
  assert.deepEqual(
    [name, gameId, seat, streak, result.score],
    ['daily', board.game.id, 0, 1, board.game.scores[0]],
  );
  assert.deepEqual(await reviewDaily(parseGame(game)), result);
  reload();
  const again = daily();
  await pass(MINUTE);
  assert.deepEqual([again.game.scores, again.heard('daily')], [[result.score], []]);
});

it('cannot be restarted, taken back, hinted or topped up', async () => {
  const board = daily();
  await board.play(2);
  board.send({ type: 'roll' });
  await board.ready();
  const { actions } = board.game;
  assert.throws(() => board.send({ type: 'newGame' }), /only its referee/);
  board.send({ type: 'choose', choices: { hints: 'on', players: [{}, {}] } });
  board.press('undo', 'hint');
  board.send({ type: 'act', action: { action: 'join' } });
  await pass(MINUTE);
  assert.deepEqual(
    [board.game.actions, board.heard('hint'), board.state.phase],
    [actions, [], 'ready'],
  );
  reload('/another/page');
  assert.deepEqual(daily({ storageKey: 'other' }).game.actions, actions);
});

it('is one attempt on two boards, even when both are pressed at once', async () => {
  const [one, two] = [daily({ id: 'a' }), daily({ id: 'b' })];
  unheard(() => one.send({ type: 'roll' }));
  two.send({ type: 'roll' });
  await pass(MINUTE);
  assert.deepEqual([one.game.actions.length, two.game.actions.length], [1, 1]);
  await one.play();
  await eventually(() => attempts(one)[0].verdict && attempts(two)[0].verdict);
  await pass(MINUTE);
  assert.deepEqual(two.game.scores, one.game.scores);
  assert.equal([...one.heard('daily'), ...two.heard('daily')].length, 1);
});

it('turns over on a page left open, and keeps the settings', async () => {
  setClock(10, '23:58');
  const board = daily();
  board.send({ type: 'choose', choices: { look: 'paper' } });
  await pass(3 * MINUTE);
  assert.equal(dateOn(board), '2027-03-11');
  await finish(board);
  await pass(23 * 60 * MINUTE);
  assert.equal(dateOn(board), '2027-03-11');
  await pass(60 * MINUTE);
  assert.deepEqual([dateOn(board), board.game.actions], ['2027-03-12', []]);
  reload();
  assert.equal(settingsOf(daily().state).look, 'paper');
});

it('starts no old challenge on a device that has just woken up', () => {
  const board = daily();
  setClock(11);
  board.send({ type: 'roll' });
  assert.deepEqual([dateOn(board), attempts(board)], ['2027-03-11', []]);
});

it('lets a game begun before midnight be finished and looked at, also after a reload', async () => {
  setClock(10, '23:58');
  await daily().play(3);
  await pass(5 * MINUTE);
  reload();
  const board = daily();
  assert.deepEqual([dateOn(board), board.game.turnCount], ['2027-03-10', 3]);
  assert.equal((await finish(board)).date, '2027-03-10');
  board.send({ type: 'open', panel: { name: 'daily' } });
  await pass(MINUTE);
  assert.equal(dateOn(board), '2027-03-10');
  board.send({ type: 'close' });
  assert.equal(dateOn(board), '2027-03-11');
  assert.equal((await finish(board)).streak, 2);
});

it('keeps the result of a game finished after midnight for sharing, until today’s has one', async () => {
  setClock(10, '23:58');
  const late = daily();
  await late.play(3);
  await pass(5 * MINUTE);
  const { score } = await finish(late);
  reload();
  const board = daily();
  await board.play(2);
  const { result } = board.feature;
  assert.deepEqual([dateOn(board), result.score], ['2027-03-11', score]);
  assert.match(shareText(result, 1, new Translator()), /March 10, 2027/);
  await finish(board);
  assert.match(shareText(board.feature.result, 2, new Translator()), /March 11, 2027/);
});

it('has no streak after four days away, and lets the game lapse on a page left open', async () => {
  const board = daily();
  await finish(board);
  setClock(11);
  await pass(MINUTE);
  await board.play(1);
  assert.deepEqual(board.feature.streaks, { current: 1, longest: 1 });
  setClock(14);
  await pass(MINUTE);
  assert.deepEqual(
    [dateOn(board), board.feature.streaks, board.feature.result],
    ['2027-03-14', { current: 0, longest: 1 }, undefined],
  );
});

it('gives its costliest mistake to Practice on another board of the site', async () => {
  const { game } = await finish(daily({ storageKey: 'daily' }));
  const moves = (await reviewGame(parseGame(game))).steps.filter(({ type }) => type === 'move');
  const [{ position }] = moves.sort((a, b) => b.cost - a.cost);
  reload('/another/page');
  const board = mount({ practice: true, Feature: Tutor });
  board.send({ type: 'open', panel: { name: 'practice' } });
  await eventually(() => board.feature.showing !== 'practiceFinding');
  const { origin, position: set } = board.feature.showing;
  assert.deepEqual(
    [origin, set.dice, set.scores, set.rules.rounds],
    ['practiceOwn', position.dice, position.scores, 10],
  );
});

it('shares the score alone where the rest cannot be worked out', () => {
  const text = shareText({ subject: '2027-03-09 ', score: 5000 }, 1, new Translator());
  assert.equal(text, 'Farkle · Daily challenge · March 9, 2027\nPoints: 5,000');
});

it('lets a game lapse that was left for a whole day', async () => {
  await daily().play(3);
  setClock(12);
  reload();
  assert.equal(dateOn(daily()), '2027-03-12');
});

it('has a series of its own under a seed, and gives the board’s own game back', async () => {
  const board = mount({ Feature: Challenger, seed: 'club' });
  await board.play(2);
  const { game } = board;
  board.set({ daily: true });
  assert.equal(board.game.setup.seed, 'daily:2027-03-10:club');
  board.set({ daily: 'off' });
  assert.equal(board.game, game);
});

it('is played on, and says so, where storage is full', async () => {
  world.device.quota = 0;
  const board = daily();
  assert.equal((await finish(board)).streak, 1);
  assert.equal(board.notice, 'notSaved');
});

it('counts streaks across months, and keeps one alive until a day is missed', () => {
  const played = ['2027-03-01', '2027-02-27', '2027-02-28', '2027-03-03', '2027-03-04'];
  const on = (day) => Object.values(streaksOf(played, `2027-03-0${day}`)).join();
  assert.deepEqual([1, 4, 5, 6].map(on), ['3,3', '2,3', '2,3', '0,3']);
});

describe('a backup from a device that played the same day', () => {
  /** Parts from the way in which `play` would go, at the first choice. */
  function playOtherwise(board) {
    board.send({ type: 'roll' });
    board.send({ type: 'act', action: { action: 'roll', keep: board.keeps.at(-1).dice } });
  }

  async function codeOf(play) {
    await play(daily());
    const code = await exportBackup();
    firstVisit();
    setClock(10, '13:00');
    return code;
  }

  it('leaves this device’s result standing, keeps the other, and says so', async () => {
    let theirs;
    const code = await codeOf(async (board) => (theirs = await finish(board)));
    const board = daily();
    playOtherwise(board);
    const mine = await finish(board);
    assert.notEqual(mine.game, theirs.game);
    const { kinds, rivals } = await importBackup(code);
    assert.deepEqual([kinds, rivals], [{ attempts: 1 }, 1]);
    await pass(MINUTE);
    assert.deepEqual(board.game, parseGame(mine.game));
    assert.deepEqual(attempts(board).map(gameOf), [mine.game, theirs.game].map(parseGame));
    assert.equal((await importBackup(code)).other, 0);
  });

  it('leaves a result standing that came by an earlier backup', async () => {
    const first = await codeOf(finish);
    let mine;
    const second = await codeOf(
      async (board) => (playOtherwise(board), (mine = await finish(board))),
    );
    await importBackup(second);
    assert.equal((await importBackup(first)).rivals, 1);
    assert.deepEqual([daily().game, attempts(daily()).length], [parseGame(mine.game), 2]);
  });

  it('leaves the statistics to this device’s attempt, whichever ended first', async () => {
    const counting = () => daily({ id: 'counting', statistics: '', Feature: WithStatistics });
    const code = await codeOf(() => counting().play());
    const board = counting();
    playOtherwise(board);
    await importBackup(code);
    await board.play();
    const [{ games, points }] = groupsOf(new Ledger(TALLIES, board.host).all());
    const banked = board.heard('bank').reduce((sum, bank) => sum + bank.points, 0);
    assert.deepEqual([games, points], [1, banked]);
  });

  it('counts nowhere while the attempt here can be finished, and everywhere after', async () => {
    const counting = () => daily({ statistics: '', Feature: WithStatistics });
    const counted = ({ feature }) => [feature.playedDates, feature.statistics.groups.length];
    const code = await codeOf(() => counting().play());
    const board = counting();
    playOtherwise(board);
    const { kinds, rivals } = await importBackup(code);
    assert.deepEqual([kinds, rivals], [{ attempts: 1 }, 1]);
    assert.deepEqual([counted(board), board.feature.result], [[[], 0], undefined]);
    setClock(11, '23:00');
    assert.deepEqual(counted(board), [[], 0]);
    setClock(12);
    assert.deepEqual(counted(board), [['2027-03-10'], 1]);
  });

  it('is told with its statistics where it is the only attempt', async () => {
    const code = await codeOf(() => daily({ statistics: '', Feature: WithStatistics }).play());
    assert.deepEqual((await importBackup(code)).kinds, { attempts: 1, statistics: 1 });
  });

  it('takes no attempt back, and interrupts none', async () => {
    const others = [(board) => board.send({ type: 'roll' }), finish];
    for (const other of others) {
      firstVisit();
      setClock(10);
      const code = await codeOf(other);
      const board = daily();
      playOtherwise(board);
      await board.play(8);
      const { game } = board;
      await importBackup(code);
      await pass(MINUTE);
      assert.deepEqual(board.game, game);
    }
  });

  it('carries an attempt on, there and back, as one', async () => {
    const home = world.device;
    const code = await codeOf((board) => board.play(3));
    await importBackup(code);
    const away = daily();
    assert.equal(away.game.turnCount, 3);
    const { game } = await finish(away);
    const back = await exportBackup();
    moveTo(home);
    assert.equal((await importBackup(back)).rivals, undefined);
    assert.deepEqual(attempts(daily()).map(gameOf), [parseGame(game)]);
  });
});

it('reports once a result that cannot be worked out, and works it out when asked again', async () => {
  let isOffline = true;
  const board = daily({ loadExpert: expertUnless(() => isOffline) });
  await board.play();
  await eventually(() => board.feature.judge.failed.size);
  setClock(11);
  await pass(MINUTE);
  await board.play();
  await eventually(() => board.feature.judge.failed.size === 2);
  assert.equal(board.heard('error').length, 2);
  isOffline = false;
  board.feature.judge.tryAgain();
  assert.equal(board.feature.judge.failed.size, 0);
  await eventually(() => board.heard('daily').length === 2);
});

it('takes a stored day that no calendar has for damage', () => {
  const row = { subject: '2027-02-31 ', moves: '' };
  assert.throws(() => ATTEMPTS.read(row), { code: 'invalid-save' });
});

it('reads version 1, and shares it without a die or a turn’s points', () => {
  const stored = JSON.parse(fixture('daily-v1.json'));
  newDevice(stored);
  const [attempt] = attempts(daily());
  const [{ game, score, verdict }] = JSON.parse(Object.values(stored)[0]).data;
  assert.deepEqual(
    [gameOf(attempt), attempt.score, attempt.verdict],
    [parseGame(game), score, verdict],
  );
  assert.deepEqual(shareText(attempt, 3, new Translator()).split('\n'), [
    'Farkle · Daily challenge · March 9, 2027',
    'Score 5,000 · Expert 6,650 · Skill 42%',
    '🔶🔶❌🟩🟩🔶❌🔶❌🟩',
    '3 days in a row',
  ]);
});

it('shares the marks from right to left in Arabic', async () => {
  const board = daily();
  await finish(board);
  const text = shareText(attempts(board)[0], 1, await translatorFor('ar'));
  assert.equal(text.split('\n')[2][0], '\u200f');
});
