import assert from 'node:assert/strict';
import { it } from 'node:test';
import { resolveRules } from '../../../src/engine.ts';
import { solvePlain } from '../../../src/solver/duel/plain-solver.ts';
import { oneIn } from '../../support/depth.js';
import { largestDifference } from './tables.js';
import { valueIteration } from './value-iteration.js';

const TINY = { preset: 'greed', target: 500, threeOnes: 300, opening: 0 };
const GAMES = {
  'a last turn and an opening': { ...TINY, opening: 200 },
  'forced hot dice and a least bank': {
    ...TINY,
    forcedHotDice: true,
    minBank: 150,
    lastTurn: false,
  },
  'equal turns and an instant win': { ...TINY, equalTurns: true, instantWin: 'any' },
  'an exact target and open sets': { ...TINY, exactTarget: true, extendSets: true, minBank: 150 },
};

for (const [name, options] of oneIn(2, Object.entries(GAMES))) {
  it(`the plain solver agrees with value iteration on a game with ${name}`, () => {
    const rules = resolveRules(options);
    const { size, chances } = solvePlain(rules);
    const entry = ({ stage, mover, opponent }) => chances[(stage * size + mover) * size + opponent];
    const { turns, chance } = valueIteration(rules, entry, 1e-9);
    const difference = largestDifference(turns.map(entry), turns.map(chance));
    assert.ok(difference < 1e-7, `it differs by ${difference}`);
  });
}
