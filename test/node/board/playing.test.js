/** What the board offers and says in a position: the leading button, the banks, digits and tips. */

import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import { Translator } from '../../../src/words/translator.ts';
import { leadingButton } from '../../../src/board/session/controls.ts';
import { choicesOf } from '../../../src/board/session/choices.ts';
import { Narrator } from '../../../src/words/narration.ts';
import { statusOf } from '../../../src/board/view/status.ts';
import { includesDice } from '../../../src/game/scoring.ts';
import { legalKeeps, rollDice } from '../../../src/engine.ts';
import { eventually, firstVisit, mount, reload, seedWith } from './headless.js';

beforeEach(firstVisit);

function status({ state }) {
  const words = new Translator();
  const narrator = new Narrator(state.match.game, words, state);
  return statusOf({ state, match: state.match, words, narrator });
}

/** Ann is to play this roll at these scores. */
function at([own, other], dice, properties) {
  const board = mount({ dice: 'real', players: 'Ann, Bo', storageKey: 'none', ...properties });
  for (const points of [own, other])
    board.send({ type: 'act', action: { action: 'enter', points } });
  board.send({ type: 'act', action: { action: 'roll', dice } });
  return board;
}

async function hint(board) {
  board.press('hint');
  await eventually(() => board.state.match.hint);
}

it('a hint says what is wrong with the dice that it has cleared', async () => {
  const board = at([0, 0], [5, 2, 3, 3, 4, 1]);
  board.type('5');
  await hint(board);
  assert.match(status(board), /^Hint: keep only a 1, then roll .* Keeping 100 points, not 50,/);
});

describe('a last turn', () => {
  const ROLL = [5, 2, 2, 3, 4, 6];

  it('always gives the points still needed, and Roll leads while a bank would lose', async () => {
    const board = at([9600, 11_300], ROLL);
    assert.match(status(board), /1,750 more to beat 11,300/);
    board.type('5');
    assert.match(status(board), /1,700 more to beat 11,300/);
    assert.equal(leadingButton(board.state), 'roll');
    await hint(board);
    assert.match(status(board), /^Hint.*Banking 50 would lose.*1,700 more to beat 11,300/);
    board.tap(2);
    assert.match(status(board), /does not score.*1,700 more/);
  });

  it('gives them while dice tumble too, and does not give a farkle away', async () => {
    const seed = seedWith('666...', '1.....', '.....');
    const board = mount({ seed, players: 'Ann, Bo', rules: { target: 500 }, speed: 'normal' });
    for (const type of ['roll', 'bank', 'roll']) board.send({ type });
    board.send({ type: 'act', action: { action: 'roll', keep: [1] } });
    assert.equal(status(board), 'Bo rolls… Last turn: Bo needs 550 more to beat 600.');
  });

  it('asks before a bank that loses, by button and by key', () => {
    for (const button of ['bank', 'bankKey']) {
      const board = at([9600, 11_300], ROLL);
      board.press(button);
      assert.deepEqual([board.state.panel.name, board.game.winner], ['losingBank', null]);
      board.press('bankAnyway');
      assert.deepEqual([board.state.panel, board.game.winner], [undefined, 1]);
    }
  });

  it('drops that question when a script moves instead', () => {
    const board = at([9600, 11_300], ROLL);
    board.press('bank');
    board.send({ type: 'bank' });
    assert.equal(board.state.panel, undefined);
  });

  it('takes a bank that wins without a question, and leads with it', () => {
    const board = at([9950, 10_000], [1, 2, 2, 3, 4, 6]);
    assert.equal(leadingButton(board.state), 'bank');
    board.press('bankKey');
    assert.equal(board.game.winner, 0);
  });
});

describe('a hint', () => {
  it('to stay short leads with the smaller bank, and B banks that', async () => {
    const board = at([9700, 9100], [2, 2, 2, 3, 4, 6]);
    board.send({ type: 'act', action: { action: 'roll', keep: [2, 2, 2], dice: [1, 5, 3] } });
    await hint(board);
    assert.match(status(board), /keep only a 5, then bank.*Banking 350 would start the last turn/);
    assert.equal(leadingButton(board.state), 'shortBank');
    board.press('bankKey');
    assert.deepEqual(board.game.scores, [9950, 9100]);
  });

  it('is played by one more press, whatever was selected before', async () => {
    for (const typed of ['', '1', '15']) {
      const board = mount({ seed: seedWith('15....'), storageKey: 'none' });
      board.press('roll');
      board.type(typed);
      await hint(board);
      board.press(leadingButton(board.state));
      assert.deepEqual(board.game.actions[1], { action: 'roll', keep: [1] });
    }
  });

  it('goes when the host switches hints off', async () => {
    const board = at([0, 0], [1, 5, 2, 3, 3, 4]);
    await hint(board);
    board.set({ hints: 'off' });
    assert.doesNotMatch(status(board), /Hint/);
  });

  it('stops leading once the player selects other dice', async () => {
    const board = at([0, 0], [1, 5, 2, 3, 3, 4]);
    await hint(board);
    board.type('5');
    assert.deepEqual(choicesOf(board.state.match).rollWith.keep, [5]);
    assert.match(status(board), /^Ann keeps a 5: 50\. Bank also takes a 1\.$/);
  });
});

describe('the leading button', () => {
  it('is Roll while that is the only move', () => {
    const board = at([0, 0], [1, 2, 2, 3, 4, 6], { rules: { opening: 500 } });
    assert.equal(leadingButton(board.state), 'roll');
    assert.equal(leadingButton(mount({ storageKey: 'none' }).state), 'roll');
  });

  it('is none where the player has a choice, whichever move is worth more points', () => {
    for (const hints of ['on', 'off']) {
      for (const roll of ['122346', '666623']) {
        const board = at([0, 0], [...roll].map(Number), { hints });
        assert.equal(leadingButton(board.state), undefined);
        board.type(roll[0]);
        assert.equal(leadingButton(board.state), undefined);
      }
    }
  });

  it('is not a bank that reaches the target and would probably lose', async () => {
    const board = at([9850, 9950], [1, 5, 2, 3, 3, 4]);
    board.send({ type: 'act', action: { action: 'roll', keep: [1, 5], dice: [2, 1, 4, 1] } });
    assert.equal(leadingButton(board.state), undefined);
    await hint(board);
    assert.equal(leadingButton(board.state), 'roll');
  });
});

describe('digits', () => {
  it('keep three pairs', () => {
    const board = at([0, 0], [2, 3, 4, 4, 3, 2]);
    board.type('223344');
    assert.equal(board.selected, '223344');
  });

  it('that spell a keep select it, and no digit ever returns a die', () => {
    for (let index = 0; index < 150; index++) {
      const roll = rollDice('digits', index, 6);
      for (const { dice } of legalKeeps(roll, 'boxed')) {
        const board = at([500, 0], roll, { rules: 'boxed' });
        board.type(dice.join(''));
        assert.equal(board.selected, dice.join(''), `${roll}`);
        board.type('123456123456');
        assert.ok(includesDice([...board.selected].map(Number), dice), `${roll}`);
        board.remove();
      }
    }
  });
});

describe('tips', () => {
  const seed = seedWith('1.....', '.....');

  it('come once each in a first game, through a reload', async () => {
    let board = mount({ seed });
    board.press('roll');
    assert.match(status(board), /Press a ringed die/);
    board.type('1');
    assert.match(status(board), /risk them for more/);
    board.press('undo');
    reload();
    board = mount({ seed });
    assert.doesNotMatch(status(board), /ringed/);
    board.type('1');
    board.press('roll');
    assert.match(status(board), /^Farkle!.*A farkle is a roll/);
    await board.ready();
    assert.match(status(board), /Your roll\. A farkle is a roll/);
    board.press('roll');
    assert.deepEqual(board.state.tips, ['tipLastTurn', 'tipHotDice']);
  });

  it('explain hot dice and the last turn', () => {
    const board = mount({ seed: seedWith('223344'), players: 'Ann, Bo', rules: { target: 500 } });
    board.press('roll');
    board.type('2');
    assert.match(status(board), /three pairs: 1,500\. Hot dice! Every die scored/);
    board.press('bank');
    assert.match(status(board), /one turn to go higher/);
  });

  it('can be switched off by the host or the player, and start over when asked for', () => {
    const board = mount({ seed, tips: 'off' });
    board.press('roll');
    assert.doesNotMatch(status(board), /ringed/);
    board.type('1');
    board.press('undo');
    board.send({ type: 'choose', choices: { tips: 'on' } });
    assert.match(status(board), /ringed/);
    board.send({ type: 'choose', choices: { tips: 'off' } });
    assert.doesNotMatch(status(board), /ringed/);
  });

  it('are not for someone who has finished a game on the site', async () => {
    await mount({ rules: { target: 500 } }).play();
    reload('/other');
    assert.deepEqual(mount().state.tips, []);
  });
});
