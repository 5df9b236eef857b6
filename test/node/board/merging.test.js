/** Everything that accumulates, on two devices and in two windows: nothing is lost, or counts twice. */

import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { gameOf, isFinished } from '../../../src/board/persistence/attempts.ts';
import { Challenger } from '../../../src/board/features/daily/challenger.ts';
import { SavedRuleSets } from '../../../src/board/persistence/saved-rule-sets.ts';
import { Ledger } from '../../../src/board/persistence/ledger.ts';
import { Tutor } from '../../../src/board/features/practice/tutor.ts';
import { Statistics } from '../../../src/board/features/statistics/statistics.ts';
import { TALLIES } from '../../../src/board/features/statistics/tallies.ts';
import { resolveRules, serializeGame } from '../../../src/engine.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { fixture } from '../../support/engine.js';
import { newDevice, snapshot } from '../portal/fake-browser.js';
import { eventually, firstVisit, mount, moveTo, pass, results, world } from './headless.js';

const DAY_MS = 86_400_000;
const rules = { target: 500, lastTurn: false };
const BOARDS = {
  game: () => mount({ storageKey: 'game', rules, statistics: true, Feature: Statistics }),
  pad: () => mount({ storageKey: 'pad', rules, dice: 'real', players: 'Ann, Bo' }),
  daily: () => mount({ storageKey: 'daily', daily: true, Feature: Challenger }),
  practice: () => mount({ storageKey: 'practice', practice: true, Feature: Tutor }),
};

/** Each does something on a fresh page, and notes in `done` whatever that has finished. */
const DEEDS = {
  async game(done, pick) {
    const board = BOARDS.game();
    if (board.game.winner !== null) board.send({ type: 'newGame' });
    await board.play(pick % 3 ? Infinity : board.game.turnCount + 1);
    if (board.game.winner !== null)
      done.add(`result ${board.game.id}`).add(`tally ${board.game.id}`);
  },
  pad(done, pick) {
    const board = BOARDS.pad();
    if (board.game.winner !== null) board.send({ type: 'newGame' });
    board.send({ type: 'act', action: { action: 'enter', points: 250 * (1 + (pick % 4)) } });
    if (board.game.winner !== null) done.add(`sheet ${serializeGame(board.game)}`);
  },
  async daily(done, pick) {
    const board = BOARDS.daily();
    if (board.game.winner !== null) return;
    if (!board.game.roll) board.send({ type: 'roll' });
    await board.ready();
    const keep = board.game.roll && board.keeps[pick % board.keeps.length].dice;
    if (keep) board.send({ type: 'act', action: { action: 'roll', keep } });
    await board.play(pick % 2 ? Infinity : board.game.turnCount + 2);
    if (board.game.winner !== null) done.add(`attempt ${serializeGame(board.game)}`);
  },
  async answer(done) {
    const { feature, send } = BOARDS.practice();
    send({ type: 'open', panel: { name: 'practice', code: fixture('practice-link-v1.txt') } });
    await eventually(() => feature.showing.hint);
    feature.answer('bank');
    done.add(`answer ${feature.deck.answers.at(-1).at}`);
  },
  keepRules(done, pick) {
    const target = 1000 + 50 * pick;
    new SavedRuleSets(() => true).save({ name: `${target}`, rules: resolveRules({ target }) });
    done.add(`rules ${target}`);
  },
  nextDay: () => void (world.now += DAY_MS),
};

/** All that a player would find on the device, as the features read it. */
function found() {
  const [pad, daily, practice] = [BOARDS.pad(), BOARDS.daily(), BOARDS.practice()];
  practice.feature.next();
  const sheets = [pad.book.sheetOf(pad.game) ?? [], pad.book.besides(pad.game)].flat();
  const finished = sheets.filter(({ winner }) => winner !== null);
  const games = new Set(finished.map(({ subject }) => subject)).size;
  assert.deepEqual(
    pad.book.people.map(({ played }) => played),
    games ? [games, games] : [],
  );
  const attempts = [...daily.feature.days.values()].flat().filter(isFinished);
  return [
    ...results().map(({ id }) => `result ${id}`),
    ...new Ledger(TALLIES, pad.host).all().map(({ id }) => `tally ${id}`),
    ...finished.map(({ game }) => `sheet ${game}`),
    ...attempts.map((attempt) => `attempt ${serializeGame(gameOf(attempt))}`),
    ...practice.feature.deck.answers.map(({ at }) => `answer ${at}`),
    ...new SavedRuleSets(() => true).sets.map(({ name }) => `rules ${name}`),
  ].sort();
}

function start() {
  firstVisit();
  world.now = +new Date('2027-03-10T12:00');
}

const anySteps = fc.array(
  fc.record({
    side: fc.nat(1),
    deed: fc.constantFrom(...Object.keys(DEEDS), 'pad', 'daily', 'export', 'import', 'import'),
    pick: fc.nat(11),
  }),
  { minLength: 10, maxLength: 30, size: 'max' },
);

it('after any imports between two devices, each has all that it did or imported, once', async () => {
  const kinds = new Set();
  const run = async (steps) => {
    start();
    const sides = [0, 1].map(() => ({ device: newDevice(), done: new Set() }));
    const codes = [];
    const take = async ({ done }) => codes.push({ code: await exportBackup(), done: [...done] });

    async function bring(side, { code, done }, hasBoards) {
      moveTo(side.device);
      // Without the boards, their entries wait.
      if (hasBoards) BOARDS.pad();
      await importBackup(code);
      await pass(0);
      const once = snapshot(side.device);
      const { results, games, settings, other, damaged } = await importBackup(code);
      assert.deepEqual([results, games, settings, other, damaged], [0, 0, 0, 0, 0]);
      assert.deepEqual(snapshot(side.device), once);
      for (const thing of done) side.done.add(thing);
      assert.deepEqual(found(), [...side.done].sort());
    }

    for (const { side: index, deed, pick } of steps) {
      const side = sides[index];
      moveTo(side.device);
      if (deed === 'export') await take(side);
      else if (deed !== 'import') await DEEDS[deed](side.done, pick);
      else if (codes.length) await bring(side, codes[pick % codes.length], pick % 2);
    }
    for (const [from, to] of [sides, sides.toReversed()]) {
      moveTo(from.device);
      await take(from);
      await bring(to, codes.at(-1), true);
    }
    for (const thing of sides[0].done) kinds.add(thing.split(' ')[0]);
  };
  await fc.assert(fc.asyncProperty(anySteps, run), { seed: 19, numRuns: 25 });
  assert.deepEqual([...kinds].sort(), ['answer', 'attempt', 'result', 'rules', 'sheet', 'tally']);
});

it('two windows that finish things at the same moment lose none of them', async () => {
  start();
  const done = new Set();
  const shared = world.device;
  // More rounds than there may be small batches, so that both windows also join them at once.
  for (let round = 0; round < 20; round++) {
    const before = snapshot(shared);
    for (const pick of [1, 2]) {
      // Each window works on its own copy of storage, and the browser applies both sets of changes.
      moveTo(newDevice(before));
      for (const deed of ['game', 'pad', 'answer']) await DEEDS[deed](done, pick);
      const after = snapshot(world.device);
      for (const name in before) if (!(name in after)) shared.items.delete(name);
      for (const name in after)
        if (after[name] !== before[name]) shared.items.set(name, after[name]);
    }
  }
  moveTo(shared);
  assert.deepEqual([found(), done.size], [[...done].sort(), 160]);
});
