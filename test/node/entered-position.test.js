import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { RACES, readPosition } from '../../demo/guide/entered-position.ts';
import { act, createGame, legalKeeps } from '../../src/engine.ts';

const SOUND = { mine: '0', theirs: '0', turn: '100', dice: [1, 2, 3, 4, 4], rules: 'standard' };
const read = (changes) => readPosition({ ...SOUND, ...changes });

describe('a position entered in the guide’s calculator', () => {
  it('may group its digits in any country’s way', () => {
    const ways = ['9200', '9,200', '9.200', '9 200', '9\u202f200', '9’200', ' ９２００ '];
    for (const mine of ways) assert.deepEqual(read({ mine }).scores, [9200, 0], mine);
    assert.deepEqual(read({ mine: '−500', rules: 'zilch' }).scores, [-500, 0]);
  });

  const refusals = [
    [{ mine: ' ' }, 'mine', /^Enter your score/],
    [{ turn: '' }, 'turn', /^Enter turn points/],
    [{ theirs: 'lots' }, 'theirs', /^Their score must be a whole number/],
    [{ mine: '92.00' }, 'mine', /whole number/],
    [{ mine: '1e3' }, 'mine', /whole number/],
    [{ theirs: '125' }, 'theirs', /multiple of 50/],
    [{ turn: '9'.repeat(400) }, 'turn', /too big\. The most is 100,000/],
    [{ mine: '-50' }, 'mine', /below 0 under these rules/],
    [{ turn: '-50', rules: 'zilch' }, 'turn', /below 0\./],
    [{ mine: '10.000' }, 'mine', /^You have reached the target/],
    [{ theirs: '10.000', rules: 'additive' }, 'theirs', /^They have reached the target/],
    [{ mine: '300', rules: 'boxed' }, 'mine', /a first bank is 500 or more/],
    [{ dice: [] }, undefined, /^Tap in the dice/],
    [{ turn: '0', dice: [1, 5] }, undefined, /^A turn starts with 6 dice\. Tap in 4 more/],
    // A 1, or two 5s.
    [
      { dice: [1, 5] },
      undefined,
      /^After keeping 100 points you would have 4 or 5 dice to roll, not 2\./,
    ],
    [{ dice: [1, 2, 3, 4, 5, 6], rules: 'greed' }, undefined, /^These rules use 5 dice/],
  ];
  it('is refused in plain words that name the field', () => {
    for (const [changes, field, words] of refusals) {
      assert.match(read(changes).problem ?? 'accepted', words);
      assert.equal(read(changes).field, field);
    }
  });

  it('is accepted whenever it arose in a game', () => {
    for (const rules of RACES) {
      let game = createGame({ seed: rules, rules });
      for (let step = 0; step < 150; step++) {
        const keeps = game.roll ? legalKeeps(game.roll, rules) : [];
        game = act(game, { action: 'roll', keep: keeps.at(step % keeps.length)?.dice });
        if (!game.roll) continue;
        const { problem } = read({ rules, turn: `${game.turnPoints}`, dice: [...game.roll] });
        assert.equal(problem, undefined);
      }
    }
  });
});
