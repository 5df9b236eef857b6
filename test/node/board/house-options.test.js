/** The house options as a player meets them: by presses, and in the board's own words. */

import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import fc from 'fast-check';
import { framesOf } from '../../../src/board/features/review/study.ts';
import { Translator } from '../../../src/words/translator.ts';
import { leadingButton, obstacleTo } from '../../../src/board/session/controls.ts';
import { isChoosing, needsDice } from '../../../src/board/session/match.ts';
import { choicesOf } from '../../../src/board/session/choices.ts';
import { translatorFor } from '../../../src/words/languages.ts';
import { Narrator } from '../../../src/words/narration.ts';
import { beforeLanding, layOut, sceneOf } from '../../../src/board/view/scene.ts';
import { announcementOf, statusOf } from '../../../src/board/view/status.ts';
import { act, createGame, legalActions, reviewGame, rollDice } from '../../../src/engine.ts';
import { anyRules, isPlayable } from '../../support/engine.js';
import { firstVisit, mount, pass, reload, seedWith, world } from './headless.js';

const words = new Translator();
const viewOf = ({ state, game }) => ({
  state,
  match: state.match,
  words,
  narrator: new Narrator(game, words, state),
});
const status = (board) => board.status();
const table = (rules, more) => mount({ rules, players: 'Ann, Bo', tips: 'off', ...more });

/** With real dice: presses the buttons, and types the digits, that are listed. */
async function play(board, script) {
  for (const step of script.split(' ')) {
    await board.ready();
    if (/^\d+$/.test(step)) board.type(step);
    else board.press(step);
  }
  await board.ready();
  return board;
}
const real = (rules, script, more) => play(table(rules, { dice: 'real', ...more }), script);

beforeEach(firstVisit);

it('says why a bank is not on offer', () => {
  const outlookAfter = (rules, ...actions) => {
    const setup = {
      rules: { piggyback: true, ...rules },
      seats: [{ name: 'Ann' }, { name: 'Bo' }],
    };
    const turn = [
      { action: 'roll', dice: [5, 5, 5, 2, 3, 6] },
      { action: 'bank', keep: [5, 5, 5] },
    ];
    const game = [...actions, ...turn].reduce(
      (now, action) => act(now, action),
      createGame({ ...setup, seed: null }),
    );
    return new Narrator(game, words).outlook();
  };
  const entered = [0, 800].map((points) => ({ action: 'enter', points }));
  assert.deepEqual(
    [
      outlookAfter({}),
      outlookAfter({ opening: 500 }),
      outlookAfter({ exactTarget: true, target: 1000 }, ...entered),
    ],
    [
      'Bo may take over, or start fresh.',
      'Bo to roll. Bo can take over only after a first bank.',
      'Bo needs exactly 200 more. That is too much to take over.',
    ],
  );
});

it('writes one kind of digit in Egyptian Arabic', async () => {
  const arabic = await translatorFor('ar-EG');
  const board = await real('standard', '', { players: 'ع, computer, computer' });
  const view = () => ({
    ...viewOf(board),
    words: arabic,
    narrator: new Narrator(board.game, arabic),
  });
  await play(board, '111523');
  const texts = [statusOf(view()), view().narrator.name(2)];
  await play(board, '1115');
  texts.push(statusOf(view()), arabic.t('spoiled'), arabic.t('keysHelp'));
  for (const text of texts) assert.match(text, /^[^0-9]*[٠-٩][^0-9]*$/);
});

describe('an open set', () => {
  it('lowers the odds on Roll, takes a later die, and names it', async () => {
    const board = await real({ extendSets: true, ofAKind: 'double' }, '444236 4');
    // Of three dice, none is a 1, a 4 or a 5, and they are not three 2s, 3s or 6s.
    assert.ok(Math.abs(choicesOf(board.state.match).risk - (27 - 3) / 216) < 1e-12);
    await play(board, 'roll 426');
    assert.equal(status(board), 'Ann rolled 4 2 6. Each 4 adds to the set.');
    await play(board, '4');
    assert.equal(status(board), 'Ann keeps another 4: 400. Roll or bank.');
    reload();
    assert.equal(table({ extendSets: true, ofAKind: 'double' }, { dice: 'real' }).selected, '4');
  });

  it('that was taken over stands on the shelf, also while a farkle is in the air', async () => {
    const board = await real({ extendSets: true, piggyback: true }, '444236 bank takeOver 236');
    const { kept, subtotal } = layOut(sceneOf(board.state.match), []);
    assert.deepEqual([kept.map(({ keep }) => keep.dice), subtotal], [[[4, 4, 4]], 400]);
  });
});

describe('an offer to take over', () => {
  const rules = { piggyback: true };
  const seed = seedWith('111...', '5..');

  it('is the player’s choice, and brings its points into the turn', async () => {
    const board = await play(table(rules, { seed }), 'roll');
    board.press('bank');
    assert.deepEqual(board.game.offer, { diceLeft: 3, points: 1000 });
    await board.ready();
    assert.equal(leadingButton(board.state), undefined);
    board.press('takeOver');
    assert.deepEqual([board.game.turnPoints, board.heard('roll').at(-1).takenOver], [1000, 1000]);
    await play(board, 'bank');
    assert.deepEqual(board.game.scores, [1000, 1050]);
  });

  it('outlasts a reload, has a hint, and is declined by Roll', async () => {
    const short = { ...rules, target: 1500 };
    await play(table(short, { seed }), 'roll bank');
    reload();
    const board = await play(table(short, { seed }), 'hint');
    while (board.state.match.wantsHint) await pass(0);
    assert.match(status(board), /^Hint: take over /);
    await play(board, 'roll');
    assert.equal(board.heard('roll').at(-1).dice.length, 6);
    assert.throws(() => board.send({ type: 'takeOver' }), { reason: 'nothing-to-take' });
  });

  it('is answered before real dice are tapped in, and Undo takes the answer back', async () => {
    const board = await real(rules, '111236 bank takeOver');
    assert.equal(status(board), 'Bo takes over 1,000. Throw 3 dice and tap them in.');
    board.enter(300);
    assert.match(status(board), /^Enter the whole turn, including the 1,000 taken over/);
    await play(board, 'undo roll');
    assert.match(status(board), /Throw 6 dice/);
    await play(board, 'undo takeOver');
    board.enter(0);
    assert.equal(board.heard('bust')[0].points, 1000);
  });

  it('is decided by each level, and by Expert’s stand-in', async () => {
    const answer = async (level, script, more) => {
      firstVisit();
      const board = await real(rules, script, { players: `Ann, computer:${level}`, ...more });
      return status(board).includes('takes over');
    };
    const gone = { loadExpert: () => Promise.reject(new Error('offline')) };
    const poor = '155236 1 5 5 roll 123 1 roll 12 bank';
    for (const level of ['beginner', 'easy', 'medium', 'hard', 'steady']) {
      assert.equal(await answer(level, '111236 bank'), true, level);
      assert.equal(await answer(level, poor), level === 'beginner', level);
    }
    assert.equal(await answer('expert', '111236 bank', gone), true);
    assert.equal(await answer('expert', poor, gone), false);
  });

  it('lets a smaller keep be banked that leaves worse dice', async () => {
    const board = await real(rules, '222155 2 1 5');
    const { shortBank, shortReason } = choicesOf(board.state.match);
    assert.deepEqual([shortBank.points, words.t(...shortReason)], [350, 'Leaves 1 die']);
  });

  it('is a step of the review', async () => {
    const board = await real(
      { ...rules, target: 1500 },
      '111236 bank takeOver 523 bank roll 223346',
    );
    const { steps } = await reviewGame(board.game);
    assert.deepEqual(
      framesOf(board.game).map(({ move }) => (move ? !!move.takeOver : 'roll')),
      steps.map(({ move }) => (move ? !!move.takeOver : 'roll')),
    );
    assert.equal(steps.length, 7);
  });
});

describe('an exact target', () => {
  const rules = { exactTarget: true, target: 500, minBank: 300 };

  it('refuses a die too many, and leaves only Bank on the target', async () => {
    const board = await real(rules, '444236 bank 223346 113466 1 1');
    assert.equal(board.selected, '1');
    assert.match(status(board), /^That would go past the target\. .*bank to win/);
    assert.deepEqual(obstacleTo('roll', board.state), ['bankToWin']);
    await play(board, 'bank');
    assert.equal(board.game.winner, 0);
  });

  it('says why a roll that scores was a farkle', async () => {
    const board = await real(rules, '444536 4 5');
    // Of two dice, only a 5 fits.
    assert.ok(Math.abs(choicesOf(board.state.match).risk - 25 / 36) < 1e-12);
    assert.match(status(board), /Ann needs exactly 50 more\.$/);
    await play(board, 'roll 12');
    assert.match(status(board), /^Farkle! Those dice go past the target\. Ann loses 450\./);
  });

  it('takes a whole turn that meets it, however small, and none that passes it', async () => {
    const board = await real(rules, '444236 bank 223346');
    board.enter(300);
    assert.match(status(board), /^That would go past the target/);
    board.enter(100);
    assert.equal(board.game.winner, 0);
  });
});

it('toxic twos and an early penalty are named', async () => {
  const board = await real({ toxicTwos: true, farklePenalty: 100, penaltyAfter: 2 }, '122225');
  assert.match(status(board), /^Farkle! Four 2s spoil a roll\. Ann scores nothing\. Bo/);
  await play(board, '223346 223346');
  assert.match(status(board), /^Farkle! Ann scores nothing\. A second farkle in a row costs 100\./);
});

it('an instant win is named, is not given away in the air, and can be undone', async () => {
  const board = await real({ instantWin: 'any' }, '111236 bank 333333');
  assert.equal(status(board), 'A roll of 3 3 3 3 3 3 wins at once. Bo wins!');
  assert.deepEqual(sceneOf(board.state.match).roll, [3, 3, 3, 3, 3, 3]);
  assert.equal(beforeLanding(board.game).winner, null);
  assert.equal(board.heard('end')[0].winner, 1);
  await play(board, 'undo');
  assert.equal(board.game.winner, null);
});

it('the last of the rounds gives the points needed, and asks before a losing bank', async () => {
  const board = await real({ rounds: 1 }, '552346 bank 123346');
  assert.match(status(board), /Last turn: Bo needs 150 more to beat 100\.$/);
  assert.equal(leadingButton(board.state), 'roll');
  await play(board, 'bank');
  assert.equal(board.state.panel.name, 'losingBank');
  await play(board, 'bankAnyway');
  assert.equal(status(board), 'Bo banks 100. Ann wins! A tie goes to whoever plays earlier.');
});

/** One press that a player could make now. Mostly it is the leading button, or else the last live one. */
function pressSomething(board, [chance, pick, ...faces]) {
  const { match } = board.state;
  const { keeps, keep, dice } = choicesOf(match);
  if (board.state.panel) return board.press('bankAnyway');
  if (needsDice(match))
    return board.type(faces.slice(0, dice - (match.tapped?.length ?? 0)).join(''));
  if (isChoosing(match) && !keep) {
    return board.tap(keeps[chance > 2 ? 0 : pick % keeps.length].dice[0]);
  }
  const live = ['roll', 'takeOver', 'bank'].filter((button) => !obstacleTo(button, board.state));
  const usual = leadingButton(board.state) ?? live.at(-1);
  assert.ok(live.includes(usual), 'the leading button is live');
  if (live.length === 1) assert.equal(leadingButton(board.state), live[0], 'the only move leads');
  board.press(chance > 1 ? usual : live[pick % live.length]);
}

it('any mixture of options can be played to the end by presses alone, through reloads', async () => {
  const tables = fc.record({
    rules: anyRules
      .map((rules) => ({ ...rules, target: Math.min(rules.target, 1500) }))
      .filter(isPlayable),
    players: fc.constantFrom(
      'human',
      'Ann, Bo',
      'human, computer:hard',
      'computer:beginner, Ann, computer',
    ),
    dice: fc.constantFrom('virtual', 'real'),
    seed: fc.nat().map(String),
  });
  const met = new Set();
  const game = async (properties) => {
    firstVisit();
    let board = mount(properties);
    for (let step = 0; board.game.winner === null; step++) {
      assert.ok(step < 5000, 'the game ends');
      await board.ready();
      if (board.game.winner !== null) break;
      if (step % 11 === 10) {
        const { actions } = board.game;
        reload(world.path);
        board = mount(properties);
        assert.deepEqual(board.game.actions, actions);
        continue;
      }
      assert.ok(legalActions(board.game).length);
      pressSomething(board, [
        ...rollDice(properties.seed, 2 * step + 1e6, 2),
        ...rollDice(properties.seed, 2 * step + 1e6 + 1, 6),
      ]);
      assert.equal(board.state.objection, undefined);
      for (const { type } of board.game.events) met.add(type);
      const said = `${status(board)} ${announcementOf(viewOf(board), { type: 'play' })}`;
      assert.doesNotMatch(said, /NaN|undefined|Infinity|∞|[{}]|-\d[\d,]* more/);
    }
    assert.deepEqual(board.heard('error'), []);
  };
  await fc.assert(fc.asyncProperty(tables, game), { seed: 12, numRuns: 30 });
  assert.ok(met.has('takeOver') && met.has('lastTurn'));
});
