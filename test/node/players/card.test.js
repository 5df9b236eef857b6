import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { legalKeeps, PRESET_NAMES, rankMoves, resolveRules } from '../../../src/engine.ts';
import { simulate, strategyCard } from '../../../src/engine.ts';
import { oneIn } from '../../support/depth.js';

const MIXTURES = [
  { target: 2000, opening: 1050, forcedHotDice: true },
  { target: 2000, minBank: 350, exactTarget: true },
  { target: 1500, piggyback: true, opening: 500 },
  { target: 2000, extendSets: true, toxicTwos: true, instantWin: 'any', equalTurns: true },
  { rounds: 1 },
  { target: 500, opening: 1050 },
];

/** A person who reads the printed card, under rules in which the first to the target wins. */
function reader({ lead, bankAt, keeps }) {
  return ({ rules, scores: [mine, theirs], opened, turnPoints, dice }) => {
    const [all] = legalKeeps(dice, rules);
    const total = turnPoints + all.points;
    const row = keeps.find(
      ({ rolled, scoring }) => rolled.includes(dice.length) && `${scoring}` === `${all.dice}`,
    );
    const keep = row?.keep ?? all.dice;
    const gap = mine - theirs;
    const column = !opened[0]
      ? 'opening'
      : gap >= lead
        ? 'ahead'
        : gap <= -lead
          ? 'behind'
          : 'level';
    const enough = bankAt[column][(dice.length - keep.length || rules.dice) - 1] ?? Infinity;
    const banks = total >= enough || mine + total >= rules.target;
    return banks ? { action: 'bank', keep: all.dice } : { action: 'roll', keep };
  };
}

describe('strategyCard', () => {
  for (const given of [...oneIn(3, PRESET_NAMES), ...oneIn(2, MIXTURES)]) {
    it(`gives only legal advice, as small plain data, under ${JSON.stringify(given)}`, async () => {
      const rules = resolveRules(given);
      const card = await strategyCard({ rules, seeds: 10 });
      assert.deepEqual(JSON.parse(JSON.stringify(card)), card);
      assert.ok(JSON.stringify(card).length < 1200);
      assert.equal('opening' in card.bankAt, rules.opening > rules.minBank);
      assert.equal('takeOverAt' in card, !!rules.piggyback);
      for (const [column, limits] of Object.entries(card.bankAt)) {
        const least = Math.max(50, rules.minBank, column === 'opening' ? rules.opening : 0);
        for (const points of limits) assert.ok(points === null || points >= least, column);
        if (rules.forcedHotDice) assert.equal(limits[rules.dice - 1], null);
      }
      for (const { scoring, keep } of card.keeps) {
        assert.ok(legalKeeps(scoring, rules).some(({ dice }) => `${dice}` === `${keep}`));
      }
      assert.ok(card.againstExpert.share > 0.3 && card.againstExpert.share <= 0.5);
    });
  }

  it('banks at the opening itself with few dice, and agrees with the advice in a level game', async () => {
    const { bankAt, keeps } = await strategyCard({ rules: 'boxed', seeds: 10 });
    assert.deepEqual(bankAt.opening.slice(0, 3), [500, 500, 500]);
    const position = { rules: 'boxed', scores: [4000, 4000], dice: [1, 2, 3, 4] };
    const actionAt = async (total) =>
      (await rankMoves({ ...position, turnPoints: total - 100 }))[0].action;
    const limit = bankAt.level[2];
    assert.deepEqual([await actionAt(limit - 100), await actionAt(limit + 50)], ['roll', 'bank']);
    assert.ok(bankAt.ahead[3] < bankAt.level[3] && bankAt.level[3] < bankAt.behind[3]);
    assert.deepEqual(keeps.find(({ scoring }) => `${scoring}` === '1,5').keep, [1]);
  });

  it('claims the share of games that a reader of the card really wins', async () => {
    const rules = { preset: 'greed', target: 1000, lastTurn: false };
    const card = await strategyCard({ rules, seeds: 1000 });
    const { share, margin } = card.againstExpert;
    const [real] = (await simulate([reader(card), 'expert'], { rules, seeds: 4000 })).results;
    assert.ok(
      Math.abs(real.share - share) < Math.hypot(real.margin, margin),
      `${real.share} ${share}`,
    );
    assert.ok(real.share + real.margin < 0.5, 'the match is long enough to show a cost');
  });

  it('plays fewer games where a last turn can take a bank over, unless told how many', async () => {
    const rules = { target: 500, piggyback: true, lastTurn: true };
    const gamesOf = async (options) => (await strategyCard(options)).againstExpert.games;
    assert.equal(await gamesOf({ rules }), 100);
    assert.equal(await gamesOf({ rules, seeds: 60 }), 120);
    assert.equal(await gamesOf({ rules: { ...rules, lastTurn: false } }), 500);
    assert.equal(await gamesOf({ rules: { ...rules, exactTarget: true } }), 500);
    assert.equal(await gamesOf({ rules: { piggyback: true, rounds: 1, lastTurn: false } }), 100);
  });

  it('reports rising progress, can be stopped, and refuses bad options', async () => {
    const rules = { preset: 'greed', target: 1500 };
    const seen = [];
    await strategyCard({ rules, seeds: 50, onProgress: (fraction) => seen.push(fraction) });
    assert.deepEqual([seen, seen.at(-1)], [seen.toSorted((a, b) => a - b), 1]);
    const stop = new AbortController();
    const stopped = strategyCard({ rules, signal: stop.signal, onProgress: () => stop.abort() });
    await assert.rejects(stopped, { name: 'AbortError' });
    await assert.rejects(strategyCard({ games: 10 }), /no option "games"; use rules, seeds/);
    await assert.rejects(strategyCard({ seeds: 1 }), { code: 'invalid-argument' });
    await assert.rejects(strategyCard('boxed'), { code: 'invalid-argument' });
  });
});
