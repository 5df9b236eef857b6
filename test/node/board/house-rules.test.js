import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { beforeEach, describe, it } from 'node:test';
import { RulesDraft } from '../../../src/board/ui/rules-editor/draft.ts';
import { exampleOf, GROUPS, optionsIn } from '../../../src/board/ui/rules-editor/questions.ts';
import { readRulesLink, rulesFragment } from '../../../src/board/persistence/rule-set.ts';
import { SavedRuleSets } from '../../../src/board/persistence/saved-rule-sets.ts';
import { withoutSeat } from '../../../src/board/session/settings.ts';
import { Translator } from '../../../src/words/translator.ts';
import { resolveRules } from '../../../src/game/resolve-rules.ts';
import { OPTION_NAMES } from '../../../src/game/rule-options.ts';
import { exportBackup, importBackup } from '../../../src/portal/backup.ts';
import { newDevice } from '../portal/fake-browser.js';

const fixture = (name) => readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8');
const STANDARD = resolveRules();
const OMA = {
  name: 'Omas Würfel',
  rules: resolveRules({ target: 5000, ofAKind: 'double', lastTurn: false }),
};

describe('edits to the rules', () => {
  it('stand beside one that is refused, which keeps its text and its reason', () => {
    const draft = new RulesDraft();
    draft.type({ option: 'threePairs' }, '725');
    draft.type({ option: 'target' }, '3000');
    draft.type({ option: 'ofAKind', item: 0 }, 'lots');
    draft.type({ option: 'ofAKind', item: 2 }, '4000');
    assert.equal(
      draft.settle(STANDARD),
      resolveRules({ target: 3000, ofAKind: [1000, 2000, 4000] }),
    );
    assert.deepEqual(
      draft.edits.map(({ text, error }) => [text, error.reason]),
      [
        ['725', 'out-of-range'],
        ['lots', 'out-of-range'],
      ],
    );
  });

  it('come into force once another edit has cleared their way', () => {
    const draft = new RulesDraft();
    const harsh = resolveRules({ preset: 'simple', farklePenalty: 1000 });
    draft.type({ option: 'minBank' }, '1500');
    assert.equal(draft.settle(harsh), harsh);
    assert.equal(draft.edits[0].error.reason, 'scores-fall');
    draft.type({ option: 'farklePenalty' }, '');
    assert.equal(draft.settle(harsh), resolveRules({ preset: 'simple', minBank: 1500 }));
    assert.deepEqual(draft.edits, []);
  });

  it('give a face points of its own, until it is back at the usual ones', () => {
    const draft = new RulesDraft();
    draft.type({ option: 'faces', face: 6, item: 4 }, '6,000');
    draft.type({ option: 'faces', face: 2, item: 0 }, '25');
    const own = draft.settle(STANDARD);
    assert.deepEqual(own.faces, { 6: [0, 0, 600, 1000, 6000, 3000] });
    draft.type({ option: 'faces', face: 6, item: 4 }, '2000');
    assert.equal(draft.settle(own), STANDARD);
    assert.deepEqual(
      draft.edits.map(({ text }) => text),
      ['25'],
    );
  });

  it('that clash wait until the other option has gone', () => {
    const draft = new RulesDraft();
    const rounds = resolveRules({ rounds: 10 });
    draft.set('exactTarget', true);
    assert.equal(draft.settle(rounds), rounds);
    assert.equal(draft.edits[0].error.reason, 'options-clash');
    draft.type({ option: 'rounds' }, '0');
    assert.equal(draft.settle(rounds), resolveRules({ exactTarget: true }));
  });

  it('take numbers as each language writes them', () => {
    for (const text of ['5.000', '5,000', '5 000', '5\u202f000', '5’000', ' 5000 ', '５０００']) {
      const draft = new RulesDraft();
      draft.type({ option: 'target' }, text);
      assert.equal(draft.settle(STANDARD).target, 5000, text);
    }
  });
});

describe('the questions', () => {
  it('ask about every option once', () => {
    assert.deepEqual(GROUPS.flatMap(optionsIn).sort(), [...OPTION_NAMES].sort());
  });

  it('have examples that follow the rules', () => {
    const outcome = (option, rules, item) =>
      exampleOf(option, item, resolveRules(rules), new Translator())?.outcome;
    assert.equal(outcome('threePairs', { threePairs: 750 }), 'Scores 750');
    assert.equal(outcome('threePairs', { threePairs: 0 }), 'Farkle!');
    assert.equal(outcome('twoTriplets', {}), 'Scores 500');
    assert.equal(outcome('ofAKind', { ofAKind: 'double' }), 'Scores 800');
    assert.equal(outcome('ofAKind', {}, 2), 'Scores 3,000');
    assert.equal(outcome('opening', { opening: 500 }), 'Scores 200 · First bank needs 500');
    assert.equal(outcome('minBank', { opening: 500 }), 'You may bank 200');
    assert.equal(outcome('straight', { dice: 5 }), undefined);
    assert.equal(outcome('extendSets', {}), 'After three 4s: Farkle!');
    assert.equal(outcome('extendSets', { extendSets: true }), 'After three 4s: Scores 600');
    assert.equal(outcome('toxicTwos', {}), 'Scores 1,100');
    assert.equal(outcome('toxicTwos', { toxicTwos: true }), 'Farkle!');
    assert.equal(outcome('fourAndPair', { toxicTwos: true, fourAndPair: 1500 }), 'Scores 1,500');
    assert.equal(outcome('instantWin', { instantWin: 'any' }), 'Wins the game');
    assert.equal(outcome('exactTarget', { exactTarget: true }), 'With 50 to go: Farkle!');
    assert.equal(outcome('floorAtZero', { farklePenalty: 500 }), 'A score of 250 falls to -250.');
  });
});

describe('a link to rules', () => {
  const link = `https://example.com/play${fixture('rules-link-v1.txt').trim()}`;

  it('of version 1 opens, also after a mail program has wrapped it', () => {
    assert.deepEqual(readRulesLink(link), OMA);
    assert.deepEqual(readRulesLink(`Try ${link.replace(/.{30}/g, '$&\r\n> ')}.`), OMA);
    assert.ok(link.endsWith(rulesFragment(OMA)));
  });

  it('is refused when cut off, altered, newer or unplayable', () => {
    for (let end = link.indexOf('=') + 1; end < link.length; end++) {
      assert.throws(() => readRulesLink(link.slice(0, end)), { reason: 'cut-off' });
    }
    assert.throws(() => readRulesLink(link.replace('.eyJ', '.eyK')), { reason: 'altered' });
    assert.throws(() => readRulesLink(link.replace('=1.', '=2.')), { code: 'newer-version' });
    const falling = resolveRules({ preset: 'simple', farklePenalty: 1000, minBank: 1500 });
    assert.throws(() => readRulesLink(rulesFragment({ name: '', rules: falling })), {
      reason: 'scores-fall',
    });
  });
});

describe('kept rules', () => {
  const short = resolveRules({ target: 1000 });
  const newShelf = () => new SavedRuleSets(() => true);
  beforeEach(() => void newDevice());

  it('are stored as version 1', () => {
    newShelf().save(OMA);
    assert.equal(Object.keys(localStorage).length, 1);
    assert.equal(
      localStorage.getItem(Object.keys(localStorage)[0]),
      JSON.stringify(JSON.parse(fixture('kept-rules-v1.json'))),
    );
    assert.deepEqual(newShelf().sets, [OMA]);
  });

  it('travel in the backup, and displace no set of the same name', async () => {
    newShelf().save(OMA);
    const code = await exportBackup();
    newDevice();
    const shelf = newShelf();
    shelf.save({ ...OMA, rules: short });
    assert.equal((await importBackup(code)).settings, 1);
    assert.equal((await importBackup(code)).settings, 0);
    assert.deepEqual(shelf.sets.map(({ rules }) => rules.target).sort(), [1000, 5000]);
  });

  it('are replaced by name, and include the latest displaced house rules', () => {
    const shelf = newShelf();
    shelf.save({ ...OMA, rules: short });
    shelf.save(OMA);
    for (const rules of [resolveRules({ target: 2000 }), short, OMA.rules, resolveRules('boxed')]) {
      shelf.rescue(rules);
    }
    assert.deepEqual(shelf.sets, [{ name: '', rules: short }, OMA]);
  });

  it('stay out of storage on a board that keeps nothing', () => {
    const shelf = new SavedRuleSets(() => false);
    shelf.save(OMA);
    assert.deepEqual(
      [shelf.sets, Object.keys(localStorage).length, shelf.isSafe(OMA.rules)],
      [[OMA], 0, false],
    );
  });
});

it('removing a seat leaves the first roll with its player, or passes it to the next', () => {
  const players = [...'ABCD'].map((name) => ({ name }));
  for (const [first, { name }] of players.entries()) {
    for (const gone of players.keys()) {
      const before = { players, cups: [], firstPlayer: first + 1 };
      const after = { ...before, ...withoutSeat(before, gone) };
      const expected = gone === first ? 'BCDA'[first] : name;
      assert.equal(after.players[after.firstPlayer - 1].name, expected);
    }
  }
});
