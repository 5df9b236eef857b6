/** Loaded dice on the board: the attribute, a player's choice, and moves that keep one die and not another. */

import assert from 'node:assert/strict';
import { beforeEach, it } from 'node:test';
import { choicesOf } from '../../../src/board/session/choices.ts';
import { nextCups } from '../../../src/board/session/next-game.ts';
import { withoutSeat } from '../../../src/board/session/settings.ts';
import { settingsOf } from '../../../src/board/session/state.ts';
import { findDie, parseCup } from '../../../src/dice.ts';
import {
  act,
  createGame,
  loadStrategy,
  positionOf,
  reviewGame,
  WILD,
} from '../../../src/engine.ts';
import { errorText } from '../../../src/words/error-text.ts';
import { labelSummary } from '../../../src/words/rules-words.ts';
import { Translator } from '../../../src/words/translator.ts';
import { loadWords } from '../../../src/words.ts';
import { eventually, firstVisit, mount, reload, results } from './headless.js';

beforeEach(firstVisit);

const SHORT = { preset: 'tavern', target: 1500 };
const namesOf = ({ game }) => game.seats.map(({ cup }) => cup?.flatMap(({ name }) => name ?? []));

async function mounted(properties) {
  const board = mount({ rules: SHORT, seed: 'a', ...properties });
  await eventually(() => board.game);
  return board;
}

/** The host's game, in which a Weighted die and a fair one have each rolled a 1. */
async function withTwoOnes() {
  const board = await mounted({ dice: 'host' });
  const game = createGame({ rules: SHORT, seats: [{ cup: parseCup('Weighted') }, {}], seed: null });
  board.show(act(game, { action: 'roll', dice: [1, 1, 2, 3, 4, 6] }));
  await board.ready();
  return board;
}

it('takes cups as text, JSON or a list, and starts anew when the host changes them', async () => {
  const odd = findDie('odd');
  for (const cups of ['| 2x odd', '[null, "Odd die x2"]', [[], [odd, 'Odd']]]) {
    const board = await mounted({ cups, storageKey: 'none' });
    assert.deepEqual(namesOf(board), [undefined, ['Odd die', 'Odd die']]);
    board.press('roll');
    board.set({ cups: null });
    assert.deepEqual([namesOf(board), board.game.actions], [[undefined, undefined], []]);
  }
});

it('plays with fair dice, and says why, if the host’s cups cannot be used', async () => {
  for (const [properties, message] of [
    [{ cups: 'Lukcy' }, /did you mean "Lucky die"/],
    [{ cups: 'odd | odd | odd' }, /up to 2 players/],
    [{ cups: 'odd x7' }, /6 at most; got 7/],
    [{ cups: 'odd', rules: 'zilch' }, /farklePenalty/],
    [{ cups: '0 1 0 0 0 0 x2, 0 0 1 0 0 0 x2, 0 0 0 1 0 0 x2' }, /under 1% of turns/],
  ]) {
    const board = await mounted({ ...properties, storageKey: 'none' });
    assert.deepEqual(namesOf(board), [undefined, undefined]);
    assert.deepEqual(
      board.heard('error').map(({ code }) => code),
      ['invalid-cup'],
    );
    assert.match(board.heard('error')[0].message, message);
  }
});

it('remembers a player’s cups through rules that exclude them, and moves them with their seats', async () => {
  let board = await mounted({ players: 'Ann, Bo, Cy' });
  board.send({ type: 'choose', choices: { cups: [[], [], [findDie('odd')]] } });
  board.send({ type: 'choose', choices: { rules: createGame({ rules: 'zilch' }).setup.rules } });
  assert.deepEqual(namesOf(board), [undefined, undefined, undefined]);
  assert.equal(board.notice, 'fairNotice');
  const { refusal } = nextCups(settingsOf(board.state));
  assert.match(
    errorText(refusal, new Translator()),
    /“Loaded dice” does not go with “Farkle penalty”/,
  );
  reload();
  board = await mounted({ players: 'Ann, Bo, Cy' });
  board.send({ type: 'choose', choices: { rules: createGame().setup.rules } });
  board.send({ type: 'choose', choices: withoutSeat(settingsOf(board.state), 0) });
  assert.deepEqual(namesOf(board), [undefined, ['Odd die']]);
});

it('gives nobody loaded dice where the rules, the seed or the dice are locked', async () => {
  for (const locked of ['cups', 'rules', 'seed', 'dice', 'all']) {
    const board = await mounted({ locked, storageKey: 'none' });
    board.send({ type: 'choose', choices: { cups: [[findDie('weighted')]] } });
    assert.deepEqual(namesOf(board), [undefined, undefined], locked);
  }
});

it('keeps the very die that was pressed, and tells the odds of those that are left', async () => {
  const risks = [];
  for (const place of [0, 1]) {
    const board = await withTwoOnes();
    board.send({ type: 'pressDie', place });
    risks.push(choicesOf(board.state.match).risk);
    board.press('roll');
    assert.deepEqual(board.heard('request')[0].action.places, [place]);
    board.remove();
  }
  // Five fair dice farkle in 600 of 7,776 rolls.
  assert.ok(Math.abs(risks[0] - 600 / 7776) < 1e-12 && risks[1] < risks[0] / 2);
});

it('hints at the fair 1, so that the Weighted die is rolled again, and Roll plays that', async () => {
  const board = await withTwoOnes();
  board.send({ type: 'pressDie', place: 0 });
  board.press('hint');
  await eventually(() => board.state.match.hint);
  assert.match(board.status(), /^Hint: keep only a 1 \(Fair die\), then roll/);
  board.press('roll');
  assert.deepEqual(board.heard('request')[0].action.places, [1]);
});

it('sets a hint against the very die that was picked, and lists a bank once', async () => {
  const board = await mounted({ dice: 'host' });
  const seats = [{ cup: parseCup('Lucky, Weighted, Unlucky') }, {}];
  const game = act(createGame({ rules: SHORT, seats, seed: null }), {
    action: 'roll',
    dice: [1, 1, 1, 2, 3, 4],
  });
  board.show(game);
  await board.ready();
  board.press('hint');
  await eventually(() => board.state.match.hint);
  const { moves, comparisons } = board.state.match.hint;
  const singles = comparisons.filter(({ selection }) => selection.length === 1);
  assert.deepEqual(
    singles.map(({ other }) => other.places),
    [[0], [1], [2]],
  );
  assert.equal(moves.filter(({ action }) => action === 'bank').length, 3);
});

it('has Expert keep the dice that it chose, and records the game in a group of its own', async () => {
  const board = await mounted({
    rules: 'tavern',
    level: 'expert',
    cups: "fair | Weighted x2, Devil's head",
  });
  // The board's clock is the test's, and would not wait for a solve.
  await loadStrategy({ rules: 'tavern', cups: board.game.seats.map(({ cup }) => cup ?? null) });
  await board.play();
  const moves = (await reviewGame(board.game)).steps.filter(({ move, seat }) => move && seat);
  assert.ok(moves.length > 3);
  assert.deepEqual(
    moves.filter(({ cost }) => cost > 0),
    [],
  );
  const [{ variant }] = results();
  assert.equal(labelSummary(variant, new Translator()), 'Tavern · Loaded dice');
});

it('names wilds', async () => {
  const words = await loadWords();
  const seats = [{ cup: parseCup("Devil's head x2") }, {}];
  const game = act(createGame({ rules: 'tavern', seats, seed: null }), {
    action: 'roll',
    dice: [WILD, WILD, 4, 1, 2, 6],
  });
  assert.deepEqual(words.events(game, 0), ['You rolled wild wild 4 1 2 6.']);
  const options = { rules: 'tavern', cups: [parseCup('Weighted x4'), null] };
  const bare = { scores: [0, 0], dice: [2, 3, 4, 6, 1, 1] };
  const move = { action: 'roll', keep: [1, 1] };
  assert.match(words.move(bare, move, options), /4 dice · <1% farkle/);
  assert.equal(words.keep([4, 4, WILD, 1], 'tavern'), 'three 4s (one is wild) and a 1');
  assert.match(
    words.move(positionOf(game), { action: 'bank', places: [0, 1, 3] }),
    /^keep three 1s \(2 are wild\), then bank/,
  );
});
