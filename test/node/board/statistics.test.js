import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { Ledger } from '../../../src/board/persistence/ledger.ts';
import { Statistics } from '../../../src/board/features/statistics/statistics.ts';
import { groupsOf, TALLIES } from '../../../src/board/features/statistics/tallies.ts';
import { act, createGame, farkleOdds, legalActions, reviewGame } from '../../../src/engine.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { fixture } from '../../support/engine.js';
import { newDevice } from '../portal/fake-browser.js';
import { eventually, firstVisit, mount, reload } from './headless.js';

const rules = { target: 2000 };
const counting = (more) => mount({ statistics: true, Feature: Statistics, rules, ...more });
const tallies = () => new Ledger(TALLIES, { session: { state: {} } }).all();
const groups = () => groupsOf(tallies());
const counts = () => groups().map(({ company, games }) => `${company} ${games}`);
const openSettings = (board) => board.send({ type: 'open', panel: { name: 'settings' } });
const judged = () => eventually(() => tallies().every(({ unjudged }) => !unjudged));

/** Plays a game on a board of its own, which then leaves the page. */
async function played(properties) {
  const board = counting(properties);
  await board.play();
  await judged();
  board.remove();
  return board;
}

/** A game without a seed, as a room has it. */
function roomGame(seed) {
  const setup = { rules, seats: [{ name: 'Ann' }, { name: 'Bo' }] };
  let [seeded, game] = [createGame({ ...setup, seed }), createGame({ ...setup, seed: null })];
  while (game.winner === null) {
    const [action] = legalActions(seeded);
    seeded = act(seeded, action);
    game = act(game, {
      ...action,
      dice: seeded.events.find(({ dice, type }) => type === 'roll' && dice)?.dice,
    });
  }
  return game;
}

beforeEach(firstVisit);

it('adds up the player’s own turns, as the page’s events tell them', async () => {
  const boards = [
    await played({ seed: 'a' }),
    await played({ seed: 'b', firstPlayer: 'computer' }),
  ];
  const own = (name) => boards.flatMap((board) => board.heard(name)).filter(({ seat }) => !seat);
  const banks = own('bank').map(({ points }) => points);
  const odds = own('roll').reduce((sum, { dice }) => sum + farkleOdds(dice.length), 0);
  const [{ games, turns, points, bestTurn, farkles, expectedFarkles, skills }] = groups();
  assert.deepEqual(
    [games, turns, points, bestTurn, farkles],
    [
      2,
      banks.length + own('bust').length,
      banks.reduce((a, b) => a + b),
      Math.max(...banks),
      own('bust').length,
    ],
  );
  assert.ok(Math.abs(expectedFarkles - odds) < 1e-3);
  for (const [index, { game }] of boards.entries()) {
    assert.ok(Math.abs(skills[index] - (await reviewGame(game)).seats[0].skill) < 1e-4);
  }
});

it('has groups of their own for solo games, rooms and other rules', async () => {
  await played({ seed: 'a' });
  await played({ seed: 'a', players: 'human' });
  await played({ seed: 'a', rules: { target: 1000 } });
  const board = counting();
  const [one, other] = ['a', 'b'].map(roomGame);
  for (const latest of [one, other, one]) {
    board.send({ type: 'rule', ruling: { latest, mySeats: [1] } });
  }
  board.send({ type: 'rule', ruling: { latest: roomGame('c'), mySeats: [] } });
  assert.deepEqual(counts(), ['room 2', 'computer 1', 'solo 1', 'computer 1']);
});

it('leaves out a table of several people, a shown game, and the skill of a hinted one', async () => {
  await played({ seed: 'a', players: 'Ann, Bo' });
  const board = counting({ seed: 'b' });
  board.send({ type: 'show', game: (await played({ seed: 'c', statistics: false })).game });
  assert.deepEqual(counts(), []);
  board.send({ type: 'newGame' });
  board.send({ type: 'roll' });
  board.send({ type: 'hint' });
  await eventually(() => board.heard('hint').length);
  await board.play();
  assert.deepEqual([counts(), groups()[0].skills], [['computer 1'], []]);
});

it('counts a game that was given up only after five turns of the player’s', async () => {
  for (const [turns, expected] of [
    [1, []],
    [4, []],
    [5, ['computer 1']],
  ]) {
    const board = counting({ seed: `${turns}`, rules: { target: 20_000 }, id: `board${turns}` });
    await board.play(2 * turns);
    board.send({ type: 'act', action: { action: 'leave', seat: 0 } });
    await board.ready();
    assert.deepEqual([board.game.winner, counts()], [1, expected]);
    board.remove();
  }
});

it('leaves out a room’s game that the other player gave up at once', () => {
  const game = createGame({ rules, seats: [{}, {}], seed: 'a' });
  const latest = act(game, { action: 'leave', seat: 0 });
  counting().send({ type: 'rule', ruling: { latest, mySeats: [1] } });
  assert.deepEqual([latest.winner, counts()], [1, []]);
});

it('counts a game at once, and its skill when the table can be had', async () => {
  const board = counting({ seed: 'a', loadExpert: () => Promise.reject(new Error('offline')) });
  await board.play();
  await eventually(() => board.heard('error').length);
  assert.deepEqual([counts(), groups()[0].skills], [['computer 1'], []]);
  reload();
  openSettings(counting({ seed: 'a' }));
  await judged();
  assert.deepEqual([counts(), groups()[0].skills.length], [['computer 1'], 1]);
});

it('merges backups either way round, and twice, without counting a game again', async () => {
  await played({ seed: 'a' });
  await played({ seed: 'b' });
  const [home, homeCode] = [groups(), await exportBackup()];
  firstVisit();
  await played({ seed: 'b' });
  await played({ seed: 'c' });
  const awayCode = await exportBackup();
  await importBackup(homeCode);
  await importBackup(homeCode);
  const merged = groups();
  assert.deepEqual([merged[0].games, merged[0].skills.slice(0, 2)], [3, home[0].skills]);
  // On a page without the feature, the rows wait for it.
  firstVisit();
  await importBackup(homeCode);
  await importBackup(awayCode);
  assert.deepEqual(groups(), merged);
});

it('reads version 1, with a game that is yet to be judged', async () => {
  newDevice(JSON.parse(fixture('statistics-v1.json')));
  openSettings(counting());
  await judged();
  assert.deepEqual(
    groups().map(({ key, points, bestTurn, skills }) => [key, points, bestTurn, skills.length]),
    [
      ['solo standard, target 1000', 1100, 1100, 1],
      ['computer standard, target 2000', 1650, 500, 1],
    ],
  );
});
