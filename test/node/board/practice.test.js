import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { answersOf } from '../../../src/board/features/practice/lesson.ts';
import { fragmentOf } from '../../../src/review/link-code.ts';
import { makePositionLink, writePosition } from '../../../src/review/position-link.ts';
import { positionId } from '../../../src/board/features/practice/puzzle.ts';
import { Tutor } from '../../../src/board/features/practice/tutor.ts';
import { rankMoves, resolveRules, reviewGame } from '../../../src/engine.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { fixture } from '../../support/engine.js';
import { newDevice } from '../portal/fake-browser.js';
import { eventually, expertUnless, firstVisit, mount, reload, world } from './headless.js';

const tutored = (more) => mount({ practice: 'on', Feature: Tutor, ...more });
const shown = async ({ feature }) => {
  await eventually(() => feature.showing !== 'practiceFinding');
  return feature.showing;
};
const open = (board, code) => {
  board.send({ type: 'open', panel: { name: 'practice', code } });
  return shown(board);
};
const tallies = ({ feature }) =>
  feature.deck.progress.map(({ results }) => results.map(Number).join(''));

/** Presses the dice and the button of the best answer, or of the next. Gives the next position. */
function answer(board, isRight) {
  const tutor = board.feature;
  const move = answersOf(tutor.showing)[isRight ? 0 : 1];
  const { dice } = tutor.showing.position;
  const kept = (face) => tutor.showing.selected.filter((place) => dice[place] === face).length;
  for (const [place, face] of dice.entries()) {
    const isShort = kept(face) < move.keep.filter((one) => one === face).length;
    if (isShort && !tutor.showing.selected.includes(place)) tutor.pressDie(place);
  }
  tutor.answer(move.action);
  assert.deepEqual(tutor.showing.played, move);
  tutor.next();
  return shown(board);
}

beforeEach(firstVisit);

it('sets positions of each kind in turn, with a clear best move that no one answer fits', async () => {
  const board = tutored();
  const [ids, bests] = [new Set(), new Set()];
  let lesson = await open(board);
  for (let count = 0; count < 12; count++, lesson = await answer(board, true)) {
    const [best, ...others] = await rankMoves(lesson.position);
    const rivals = others.filter(({ action }) => action === 'roll' || best.action === 'roll');
    assert.ok(best.winChance - rivals[0].winChance >= 0.003);
    ids.add(positionId(lesson.position));
    bests.add(`${best.action} ${best.keep.length > 1 ? 'several' : 'one'}`);
  }
  assert.equal(ids.size, 12);
  assert.ok(bests.size >= 3, [...bests].join());
  assert.ok(
    tallies(board).every((results) => /^1{3,}$/.test(results)),
    tallies(board).join(),
  );
});

it('plays under the player’s rules, alone if they do', async () => {
  const board = tutored();
  const rules = resolveRules('tavern');
  board.send({ type: 'choose', choices: { rules, players: [{}] } });
  const { position } = await open(board);
  assert.deepEqual([position.rules, position.scores.length], [rules, 1]);
});

it('brings a missed position back after three others, or an hour, until it is solved', async () => {
  const board = tutored();
  const { position } = await open(board);
  const origins = [(await answer(board, false)).origin];
  for (let count = 0; count < 3; count++) origins.push((await answer(board, true)).origin);
  assert.deepEqual(origins, [undefined, undefined, undefined, 'practiceAgain']);
  assert.equal(positionId(board.feature.showing.position), positionId(position));
  assert.equal((await answer(board, false)).origin, undefined);
  world.now += 3_700_000;
  reload();
  const later = tutored();
  assert.equal((await open(later)).origin, 'practiceAgain');
  await answer(later, true);
  assert.deepEqual(later.feature.deck.missed, []);
});

it('starts with the costliest mistakes of the player’s own game, once each', async () => {
  const board = tutored({ seed: 'a' });
  await board.play();
  await eventually(() =>
    [...world.device.items.keys()].some((key) => key.includes('farkle.mistakes')),
  );
  const lesson = await open(board);
  const own = (await reviewGame(board.game)).steps.filter(
    ({ type, seat }) => type === 'move' && !seat,
  );
  const step = own.find(({ position }) => positionId(position) === positionId(lesson.position));
  const costs = board.feature.deck.untried.map(({ cost }) => cost);
  assert.deepEqual([lesson.origin, costs.length, costs[0]], ['practiceOwn', 3, step.cost]);
  assert.ok(own.filter(({ cost }) => cost > step.cost).length < 2);
  const origins = [];
  for (let count = 0; count < 3; count++) origins.push((await answer(board, true)).origin);
  assert.deepEqual(origins, ['practiceOwn', 'practiceOwn', undefined]);
});

it('opens a link of version 1, also as mail breaks it, and says what is wrong with a bad one', async () => {
  const link = fixture('practice-link-v1.txt').trim();
  const board = tutored();
  const { position, origin } = await open(board, link.replace(/.{40}/g, '$&\n> '));
  assert.deepEqual(
    [origin, position.dice, makePositionLink(position)],
    ['practiceLinked', [5, 3, 5, 1, 3, 3], link],
  );
  assert.equal(await open(board, link.slice(0, -12)), 'practiceBadLink');
  assert.equal(await open(board, link.replace('=1.', '=2.')), 'codeNewer');
  assert.equal(
    await open(
      board,
      fragmentOf(
        { start: '#farkle-practice=', version: 1 },
        writePosition({ ...position, dice: [2, 3] }),
      ),
    ),
    'practiceBadLink',
  );
});

it('takes typed faces as the board does, and counts an error under what was wrong', async () => {
  const board = tutored();
  const tutor = board.feature;
  await open(board, fixture('practice-link-v1.txt'));
  const keptAfter = (face) => {
    tutor.pressFace(face);
    return tutor.showing.selected.length;
  };
  assert.deepEqual([3, 3, 3, 3, 2, 5, 1].map(keptAfter), [3, 3, 3, 3, 3, 4, 5]);
  tutor.answer('roll');
  assert.deepEqual(tallies(board), ['0', '', '']);
  await open(board, fixture('practice-link-v1.txt'));
  world.now += 1;
  tutor.answer('bank');
  assert.deepEqual(tallies(board), ['0', '0', '']);
});

it('says when the table cannot load, and tries the same link again', async () => {
  let isOffline = true;
  const board = tutored({ loadExpert: expertUnless(() => isOffline) });
  assert.equal(await open(board, fixture('practice-link-v1.txt')), 'practiceFailed');
  isOffline = false;
  board.feature.next();
  assert.equal((await shown(board)).origin, 'practiceLinked');
});

it('goes on to another position when one’s table cannot load, and comes back to it', async () => {
  const board = tutored();
  const { position } = await open(board);
  await answer(board, false);
  world.now += 3_700_000;
  reload();
  let failures = 1;
  const later = tutored({ loadExpert: expertUnless(() => failures-- > 0) });
  assert.equal(await open(later), 'practiceFailed');
  later.feature.next();
  assert.equal((await shown(later)).origin, undefined);
  assert.equal(positionId((await open(later)).position), positionId(position));
});

it('merges the answers of two devices, each once', async () => {
  const home = tutored();
  await open(home);
  await answer(home, false);
  const code = await exportBackup();
  firstVisit();
  const away = tutored();
  await open(away);
  await answer(away, true);
  await importBackup(code);
  await importBackup(code);
  await open(away);
  assert.deepEqual([tallies(away), away.feature.deck.missed], [['01', '', ''], []]);
});

it('reads version 1', async () => {
  newDevice(JSON.parse(fixture('practice-v1.json')));
  const board = tutored();
  await open(board);
  const { missed, untried } = board.feature.deck;
  assert.deepEqual([tallies(board), missed.length, untried.length], [['', '01', ''], 1, 1]);
});
