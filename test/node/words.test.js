import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { act, chooseMove, createGame, legalActions, positionOf } from '../../src/engine.ts';
import { resolveRules } from '../../src/engine.ts';
import { loadWords } from '../../src/words.ts';

const words = await loadWords();
const RULES = { target: 1000, lastTurn: false };
const start = (rules = RULES) => createGame({ rules, seed: null, seats: [{}, { level: 'hard' }] });
const rolled = (dice, rules) => act(start(rules), { action: 'roll', dice });

function refusalOf(call) {
  try {
    call();
  } catch (error) {
    return words.error(error);
  }
  return assert.fail('it was allowed');
}

describe('farkle-board/words', () => {
  it('tells a game, to whoever is spoken to', () => {
    const game = rolled([5, 5, 2, 3, 4, 4]);
    assert.deepEqual(words.events(game), ['You rolled 5 5 2 3 4 4.']);
    assert.equal(words.next(game), 'Pick the dice to keep.');
    const banked = act(game, { action: 'bank', keep: [5, 5] });
    assert.deepEqual(words.events(banked), ['You keep two 5s: 100.', 'You bank 100. Total 100.']);
    assert.equal(words.events(banked, 1)[0], 'Player 1 keeps two 5s: 100.');
    assert.deepEqual([words.next(banked), words.name(banked, 1)], ['Hard to roll.', 'Hard']);
    const farkled = act(game, { action: 'roll', keep: [5, 5], dice: [2, 3, 4, 6] });
    assert.deepEqual(words.events(farkled).slice(1), [
      'You rolled 2 3 4 6.',
      'Farkle! You lose 100.',
    ]);
    const won = act(rolled([1, 1, 1, 2, 3, 4]), { action: 'bank', keep: [1, 1, 1] });
    assert.equal(words.events(won).at(-1), 'You win! Final score: 1,000\u00a0–\u00a00.');
    assert.equal(words.next(won), '');
  });

  it('tells all that has happened since an earlier state of the game', () => {
    const before = rolled([5, 5, 2, 3, 4, 4]);
    const banked = act(before, { action: 'bank', keep: [5, 5] });
    const after = act(banked, { action: 'roll', dice: [2, 2, 3, 4, 6, 6] });
    assert.deepEqual(words.events(after, 0, before), [
      'You keep two 5s: 100.',
      'You bank 100. Total 100.',
      'Hard rolled 2 2 3 4 6 6.',
      'Farkle! Hard scores nothing.',
    ]);
    assert.deepEqual(words.events(after, 0, after), []);
    assert.throws(() => words.events(before, 0, after), /since must be an earlier state/);
  });

  it('leaves no gap in any sentence of a whole game, in several languages', async () => {
    const rules = {
      target: 3000,
      piggyback: true,
      extendSets: true,
      farklePenalty: 100,
      opening: 300,
    };
    for (const tag of ['en', 'de', 'ja', 'ar']) {
      const own = await loadWords(tag);
      let game = createGame({ rules, seed: tag, seats: [{ name: 'Ann' }, {}, { level: 'easy' }] });
      while (game.winner === null) {
        const position = positionOf(game);
        const moves = position ? legalActions(game).map((move) => own.move(position, move)) : [];
        game = act(game, position ? await chooseMove('medium', position) : { action: 'roll' });
        assert.equal(own.events(game).length, game.events.length);
        const text = [...moves, ...own.events(game), own.next(game)].join('|');
        assert.doesNotMatch(text, /undefined|NaN|[{}]|[a-z][A-Z]| {2}/);
      }
    }
  });

  it('names keeps and moves, and gives reasons', async () => {
    const position = { scores: [0, 0], dice: [1, 1, 5, 2, 3, 4] };
    const all = { action: 'roll', keep: [1, 5, 1] };
    assert.equal((await loadWords('de-AT')).keep([1, 5, 5]), 'eine 1 und zwei 5er');
    assert.equal(words.move(position, all), 'keep two 1s and a 5, then roll (3 dice · 28% farkle)');
    const why = '5 dice are safer to roll than 3: 8% farkle risk, not 28%.';
    assert.match(
      await words.reason(position, all),
      /^Better: keep a 1, then roll .* 5 dice are safer/,
    );
    assert.equal(await words.reason(position, { action: 'roll', keep: [1] }), why);
    assert.match(await words.hint(position), /^Hint: keep only a 1, then roll/);
    assert.equal(await words.hint({ scores: [0, 0], dice: [2, 3] }), '');
  });

  it('words refusals for a player, and passes other errors on', () => {
    const game = rolled([5, 5, 2, 3, 4, 4], 'boxed');
    const refused = (action, keep) => refusalOf(() => act(game, { action, keep }));
    assert.equal(refused('bank', [5]), 'First bank needs 500.');
    assert.equal(refused('bank', [2]), 'That die does not score.');
    assert.equal(refused('bank', [1]), 'Those dice are not in the roll.');
    assert.equal(refused('dance'), 'That is not possible now.');
    assert.match(
      refusalOf(() => resolveRules({ target: 1 })),
      /^Target: enter a number/,
    );
    assert.throws(() => words.error(new TypeError('mine')), /mine/);
  });

  it('tells the rules', () => {
    const { name, steps, scoring } = words.rules('boxed');
    assert.equal(name, 'Boxed game');
    assert.ok(steps.includes('Your first bank must be at least 500.'));
    assert.deepEqual(scoring[2], { name: 'Three 1s', dice: [1, 1, 1], points: '300' });
  });

  it('checks its input', async () => {
    assert.equal((await loadWords('tlh')).lang, 'en');
    await assert.rejects(loadWords({ lang: 'de' }), { code: 'invalid-argument' });
    const calls = [
      () => words.events({}),
      () => words.next(null),
      () => words.events(start(), 2),
      () => words.name(start(), 'Ann'),
      () => words.keep([7]),
      () => words.move(null, { action: 'roll' }),
      () => words.move({ scores: [0, 0], dice: [1, 2] }, { action: 'roll', keep: [2] }),
      () => words.rules('standard', 0),
      () => words.card({}),
    ];
    for (const call of calls) assert.throws(call, { name: 'FarkleError' }, `${call}`);
  });
});
