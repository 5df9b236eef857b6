/** The scorepad without its DOM: entering turns, correcting them, and the table from game to game. */

import assert from 'node:assert/strict';
import { beforeEach, describe, it } from 'node:test';
import fc from 'fast-check';
import {
  accept,
  comeBack,
  correct,
  join,
  leave,
  rename,
} from '../../../src/board/features/scorepad/amending.ts';
import {
  isUnlikely,
  largerKeep,
  mixedKeys,
  smallKeeps,
} from '../../../src/board/features/scorepad/combinations.ts';
import { sheetCsv } from '../../../src/board/features/scorepad/csv.ts';
import {
  addPart,
  bankDraft,
  erase,
  growSet,
  obstacleToFarkle,
  redo,
  typeDigits,
} from '../../../src/board/features/scorepad/entering.ts';
import { cellsOf, entriesOf } from '../../../src/board/features/scorepad/entries.ts';
import { consequenceTexts } from '../../../src/board/features/scorepad/pad-text.ts';
import { standingsOf } from '../../../src/board/features/scorepad/standings.ts';
import { proposedPlayers } from '../../../src/board/features/scorepad/table.ts';
import { Translator } from '../../../src/words/translator.ts';
import { act, legalActions, parseGame, resolveRules, rollDice } from '../../../src/engine.ts';
import { anyRules, fixture } from '../../support/engine.js';
import { firstVisit, mount, pass, reload, results, unheard, world } from './headless.js';

beforeEach(firstVisit);

const words = new Translator();
const pad = (more) => mount({ dice: 'real', players: 'Ann, Bo', speed: 'normal', ...more });
const change = (index, points) => ({ type: 'change', index, points });

async function after(turns, more) {
  const board = pad(more);
  for (const points of turns) {
    board.enter(points);
    await board.ready();
  }
  return board;
}

function question({ state: { panel } }) {
  return consequenceTexts(panel.game, panel.proposal, words);
}

const agree = (board) => board.edit(() => accept(board.state.panel.proposal.game));

describe('entering a turn', () => {
  it('takes a second farkle a second later, at any speed, but not a double press', async () => {
    for (const speed of ['slow', 'normal', 'instant']) {
      const board = pad({ speed, players: 'Ann, Bo, Cy', storageKey: 'none' });
      board.enter(0);
      await pass(100);
      assert.ok(obstacleToFarkle(board.state));
      board.enter(0);
      await pass(900);
      board.enter(0);
      board.enter(800);
      assert.deepEqual(board.game.scores, [0, 0, 800], speed);
    }
  });

  it('never carries digits past a refusal, or to the next seat', async () => {
    const endings = [
      (board) => board.enter(0),
      (board) => board.send({ type: 'act', action: { action: 'enter', points: 0 } }),
      (board) => (board.edit(bankDraft), board.enter(0)),
    ];
    for (const end of endings) {
      const board = pad({ rules: 'boxed', storageKey: 'none' });
      board.edit(typeDigits, '350');
      end(board);
      board.enter(600);
      assert.deepEqual(board.game.scores, [0, 600]);
    }
    const board = await after([350], { rules: 'boxed' });
    assert.match(board.status(), /^First bank needs 500/);
    board.enter(600);
    assert.deepEqual(board.game.scores, [600, 0]);
  });

  it('erases the last die of a roll, and keeps the others', async () => {
    const board = pad();
    board.type('112346');
    await board.ready();
    board.edit(erase);
    assert.deepEqual([board.game.actions, board.scratch.tapped], [[], [1, 1, 2, 3, 4]]);
    board.type('5');
    assert.deepEqual(board.game.roll, [1, 1, 2, 3, 4, 5]);
  });

  it('takes a farkle after a sum that began with mistyped digits', () => {
    const board = pad();
    board.edit(typeDigits, '47');
    board.edit(addPart, { dice: [1], points: 100 });
    board.enter(0);
    assert.deepEqual(board.game.actions, [{ action: 'enter', points: 0 }]);
  });

  it('reports what a farkle lost, and Undo brings the turn back', async () => {
    const board = pad();
    board.type('111233');
    board.type('111');
    board.press('roll');
    board.enter(0);
    board.press('undo');
    assert.deepEqual([board.game.turn, board.selected], [0, '111']);
    assert.match(board.status(), /^Taken back: Farkle! Ann loses 1,000\./);
    board.edit(redo);
    await board.ready();
    board.edit(addPart, { dice: [4, 4, 4], points: 400 });
    board.enter(0);
    assert.equal(board.status('digits'), 'Farkle! Bo loses 400. Ann to roll.');
    board.press('undo');
    assert.equal(board.scratch.draft.points, 400);
    assert.deepEqual(
      board.heard('bust').map(({ points }) => points),
      [1000, 400],
    );
  });

  it('adds combinations up, grows a set, and erases the latest', () => {
    const board = pad({ rules: 'doubling' });
    const { rules } = board.game.setup;
    for (const keep of [largerKeep(rules, 4, 2), ...smallKeeps(rules)]) board.edit(addPart, keep);
    board.edit(growSet);
    board.edit(erase);
    board.edit(bankDraft);
    assert.deepEqual(board.game.scores, [900, 0]);
  });

  it('has keys for the combinations of the rules, and no others', () => {
    const signs = (rules) => mixedKeys(resolveRules(rules)).map(({ name }) => name);
    assert.deepEqual(
      [signs('greed'), signs('tavern')],
      [[], ['straight', 'lowStraight', 'highStraight']],
    );
    assert.equal(largerKeep(resolveRules('simple'), 4, 3).points, 800);
    assert.equal(largerKeep(resolveRules({ toxicTwos: true }), 2, 3), undefined);
    const own = resolveRules({ faces: { 6: [50, 300, 600, 1200, 0, 0] } });
    assert.deepEqual(
      smallKeeps(own).map(({ points }) => points),
      [100, 50, 50, 300],
    );
  });

  it('asks before an unlikely total', () => {
    assert.deepEqual(
      [2500, 3500].map((points) => isUnlikely(resolveRules(), points)),
      [false, true],
    );
    const board = pad();
    board.edit(typeDigits, '7000');
    board.edit(bankDraft);
    assert.deepEqual([board.state.panel.page, board.game.scores], ['unlikely', [0, 0]]);
  });
});

describe('a correction', () => {
  it('of an old entry leaves the later ones, and can be undone and redone', async () => {
    const board = await after([7000, 300, 400, 500]);
    board.edit(correct, change(0, 700));
    assert.deepEqual([board.game.scores, board.state.panel], [[1100, 800], undefined]);
    board.press('undo');
    assert.deepEqual(board.game.scores, [7400, 800]);
    assert.match(board.status(), /^The correction is taken back/);
    board.edit(redo);
    board.press('undo', 'undo');
    assert.match(board.status(), /^Taken back: Bo banks 500\./);
    board.enter(100);
    board.edit(redo);
    assert.deepEqual(board.game.scores, [7400, 400]);
  });

  it('asks when a later bank falls below the opening', async () => {
    const board = await after([500, 0, 100], { rules: 'boxed' });
    board.edit(correct, change(0, 0));
    assert.deepEqual(question(board), [
      'Ann, round 2 (+100) can no longer be banked, and becomes a farkle.',
    ]);
    assert.deepEqual(board.game.scores, [600, 0]);
    agree(board);
    assert.deepEqual([board.game.scores, board.game.turn], [[0, 0], 1]);
  });

  it('asks when the last round moves, and names each entry that goes', async () => {
    const board = await after([500, 100, 500, 200, 300], { rules: { target: 2000 } });
    board.edit(correct, change(2, 1500));
    assert.deepEqual(question(board), [
      'Ann wins!',
      'The last turns start after Ann, round 2.',
      'Ann, round 3 (+300) is taken off the sheet.',
    ]);
    agree(board);
    assert.deepEqual(
      board.heard('end').map(({ scores }) => scores),
      [[2000, 300]],
    );
  });

  it('that removes or inserts a turn says who gets the later ones', async () => {
    const board = await after([100, 200, 300]);
    board.edit(correct, { type: 'remove', index: 1 });
    assert.deepEqual(question(board), ['Ann, round 2 (+300) goes to Bo.']);
    agree(board);
    board.edit(correct, { type: 'insert', index: 1 });
    agree(board);
    assert.deepEqual(board.game.scores, [400, 0]);
  });

  it('keeps the points of a turn whose offer has gone', async () => {
    const board = pad({ rules: { piggyback: true } });
    const actions = [
      { action: 'roll', dice: [1, 1, 1, 2, 3, 4] },
      { action: 'bank', keep: [1, 1, 1] },
      { action: 'roll', takeOver: true, dice: [5, 2, 3] },
      { action: 'bank', keep: [5] },
    ];
    for (const action of actions) board.send({ type: 'act', action });
    board.edit(correct, change(0, 300));
    assert.deepEqual(question(board), ['Bo, round 1 (+1,050) keeps its points, but not its dice.']);
  });

  it('that is itself not allowed stays in its dialog, with the reason', async () => {
    const board = await after([500], { rules: 'boxed' });
    const panel = { name: 'scorepad', page: 'entry', game: board.game, index: 0 };
    board.send({ type: 'open', panel });
    for (const [points, reason] of [
      [350, 'needToOpen'],
      [NaN, 'badTurnPoints'],
      [-50, 'badTurnPoints'],
    ]) {
      board.edit(correct, change(0, points));
      assert.deepEqual([board.state.panel, board.state.objection[0]], [panel, reason]);
    }
  });

  it('of any amount is written on the sheet, even in a finished game', async () => {
    const board = await after([1000, 900], { rules: { target: 1000 } });
    board.edit(correct, { type: 'adjust', seat: 0, points: -125 });
    assert.deepEqual(question(board), [
      'The game is no longer over.',
      'It is no longer the last turn.',
    ]);
    agree(board);
    assert.deepEqual(
      cellsOf(board.game)[0][0].map(({ total }) => total),
      [1000, 875],
    );
  });

  it('of a join or a leave keeps everyone’s turns their own', async () => {
    const board = await after([100], { players: 'Ann, Bo, Cy' });
    board.edit(join, 'Di', 0);
    board.edit(leave, 1);
    for (const points of [300, 400, 500]) board.enter(points);
    board.edit(correct, { type: 'remove', index: 2 });
    assert.deepEqual(question(board), ['Bo, round 1 was not played, and counts as a farkle.']);
    agree(board);
    board.edit(correct, { type: 'remove', index: 1 });
    assert.deepEqual(question(board), ['Di, round 1 (+400) is taken off the sheet.']);
    agree(board);
    assert.deepEqual(board.game.scores, [600, 0, 300]);
  });
});

it('farkle-change tells of every change, and so of a winner that is corrected', async () => {
  const board = await after([1000, 0], { rules: { target: 1000 } });
  board.press('undo');
  board.edit(typeDigits, '5');
  board.press('undo');
  board.enter(1500);
  board.edit(rename, 1, 'Bob');
  const changes = board.heard('change');
  assert.deepEqual(
    changes.map(({ winner }) => winner),
    [null, null, 0, null, 1, 1],
  );
  assert.deepEqual(parseGame(changes.at(-1).game), board.game);
});

it('farkle-end fires again when a correction changes the result, and only then', async () => {
  let board = await after([1000, 0], { rules: { target: 1000 } });
  const ends = () => board.heard('end').map((end) => [end.winner, end.scores, end.corrected]);
  board.press('undo');
  board.enter(0);
  board.edit(rename, 1, 'Bob');
  board.edit(correct, change(1, 300));
  assert.deepEqual(ends(), [
    [0, [1000, 0], undefined],
    [0, [1000, 300], true],
  ]);
  const [{ gameId }] = board.heard('end');
  reload();
  pad({ rules: { target: 1000 } }).press('undo');
  reload();
  board = pad({ rules: { target: 1000 } });
  board.enter(300);
  assert.deepEqual(ends(), []);
  board.press('undo');
  board.enter(1500);
  assert.deepEqual([ends(), board.heard('end')[0].gameId], [[[1, [1000, 1500], true]], gameId]);
});

it('takes back a computer’s bank together with its roll, since it would only bank again', async () => {
  const board = await after([150], { players: [{ name: 'Bo' }, { level: 'medium' }] });
  const { game } = board;
  await pass(5000);
  board.type('111523');
  await pass(9000);
  assert.deepEqual(board.game.scores, [150, 1050]);
  board.press('undo');
  await pass(9000);
  assert.deepEqual(board.game, game);
});

describe('a turn that is being added up', () => {
  const TABLE = { players: 'Ann, Bo, Cy' };
  const interruptions = {
    'a correction': (board) => board.edit(correct, change(0, 700)),
    'an adjustment': (board) => board.edit(correct, { type: 'adjust', seat: 0, points: 25 }),
    'a join': (board) => board.edit(join, 'Di', 0),
    'another’s leave': (board) => board.edit(leave, 2),
    'a rename': (board) => board.edit(rename, 1, 'Bob'),
    'a reload': () => (reload(), pad(TABLE)),
  };
  const ways = {
    digits: [
      (board) => board.edit(typeDigits, '35'),
      (board) => (board.edit(typeDigits, '0'), board.edit(bankDraft)),
    ],
    combinations: [
      (board) => board.edit(addPart, { dice: [3, 3, 3], points: 300 }),
      (board) => (board.edit(addPart, { dice: [5], points: 50 }), board.edit(bankDraft)),
    ],
    dice: [
      (board) => board.type('333'),
      (board) => (board.type('524'), board.send({ type: 'bank' })),
    ],
    'dice, after a keep': [
      (board) => (board.type('333246333'), board.press('roll'), board.type('5')),
      (board) => (board.type('24'), board.send({ type: 'bank' })),
    ],
  };
  for (const [what, interrupt] of Object.entries(interruptions)) {
    it(`outlasts ${what}, however it is entered`, async () => {
      for (const [way, [begin, finish]] of Object.entries(ways)) {
        firstVisit();
        let board = await after([500], TABLE);
        begin(board);
        board = interrupt(board) ?? board;
        await board.ready();
        finish(board);
        assert.equal(board.game.scores[1], 350, way);
      }
    });
  }

  it('outlasts the undoing of what was corrected since, however it is entered', async () => {
    for (const what of ['a correction', 'an adjustment', 'a join']) {
      for (const [way, [begin, finish]] of Object.entries(ways)) {
        firstVisit();
        const board = await after([500], TABLE);
        begin(board);
        interruptions[what](board);
        await board.ready();
        board.press('undo');
        await board.ready();
        finish(board);
        assert.deepEqual(board.game.scores, [500, 350, 0], `${what}, ${way}`);
      }
    }
  });

  it('is taken back in the order in which things were entered', async () => {
    const turnOf = ({ state: { match } }) => [match.game.scores[0], match.scratch, match.selected];
    const inputs = [
      [(board) => board.edit(typeDigits, '35'), (board) => board.edit(typeDigits, '0')],
      [
        (board) => (board.type('152344'), board.send({ type: 'pressFace', face: 1 })),
        (board) => board.send({ type: 'pressFace', face: 5 }),
      ],
    ];
    for (const [begin, goOn] of inputs) {
      firstVisit();
      const board = await after([500], TABLE);
      const seen = [];
      for (const input of [begin, interruptions['a correction'], goOn]) {
        seen.push(turnOf(board));
        input(board);
        await board.ready();
        assert.notDeepEqual(turnOf(board), seen.at(-1));
      }
      for (const earlier of seen.slice(1).reverse()) {
        board.press('undo');
        await board.ready();
        assert.deepEqual(turnOf(board), earlier);
      }
    }
  });

  it('outlasts a reload in the very first turn, and shows in another window', async () => {
    pad().edit(typeDigits, '35');
    reload();
    const [one, other] = [pad({ storageKey: 'k' }), pad({ storageKey: 'k' })];
    assert.equal(pad().scratch.draft.points, 35);
    one.edit(typeDigits, '4');
    await pass(0);
    other.edit(typeDigits, '50');
    await pass(0);
    assert.equal(one.scratch.draft.points, 450);
  });

  it('is neither banked nor redone over by a window that has yet to hear of it', () => {
    const [one, other] = [pad({ storageKey: 'k' }), pad({ storageKey: 'k' })];
    one.enter(500);
    one.press('undo');
    other.edit(typeDigits, '60');
    one.edit(redo);
    unheard(() => other.edit(typeDigits, '0'));
    one.edit(bankDraft);
    assert.deepEqual([one.game.scores, one.scratch.draft.points], [[0, 0], 600]);
  });

  it('takes no sheet along to another storage key', async () => {
    const board = await after([500], { storageKey: 'one' });
    board.edit(typeDigits, '3');
    board.set({ storageKey: 'two' });
    assert.deepEqual(board.book.besides(board.game), []);
  });

  it('is never given to the next player when its own leaves', async () => {
    const board = await after([500], TABLE);
    board.edit(typeDigits, '350');
    board.edit(leave, 1);
    assert.equal(board.scratch.draft, undefined);
  });
});

describe('the table', () => {
  const SHORT = { players: 'Ann, Bo, Cy', rules: { target: 500, lastTurn: false } };
  const names = ({ game }) => game.seats.map(({ name }) => name);
  const standings = ({ book, game }) => standingsOf(book.people, game, words).join(' ');

  it('offers two people at first, also when the default opponent was given a name', () => {
    const board = mount({ dice: 'real' });
    assert.deepEqual(proposedPlayers(board.state), [{}, {}]);
    board.send({
      type: 'choose',
      choices: { players: [{ name: 'Ann' }, { name: 'Bo', level: 'computer' }] },
    });
    assert.deepEqual(proposedPlayers(board.state), [{ name: 'Ann' }, { name: 'Bo' }]);
    assert.equal(proposedPlayers(pad({ players: 'Ann, computer' }).state)[1].level, 'computer');
  });

  it('goes on to the next game with its changes, its standings and the next first roll', async () => {
    let board = await after([100], SHORT);
    board.edit(join, ' Di ', 100);
    board.edit(leave, 1);
    board.enter(500);
    await board.ready();
    board.press('playAgain');
    assert.deepEqual([names(board), board.game.turn], [['Ann', 'Cy', 'Di'], 1]);
    board.enter(100);
    board.edit(rename, 1, 'Cyril');
    reload();
    board = pad(SHORT);
    board.enter(500);
    assert.equal(standings(board), 'Cyril,1,2 Di,1,2 Bo,0,1 Ann,0,2');
    board.press('undo');
    assert.equal(standings(board), 'Cyril,1,1 Ann,0,1 Bo,0,1 Di,0,1');
  });

  const nameToRoll = ({ game }) => game.seats[game.turn].name;
  const rollers = (board, count) =>
    Array.from({ length: count }, () => [nameToRoll(board), board.enter(50)][0]).join(' ');
  const removeEntry = (board, kind) => {
    board.edit(correct, {
      type: 'remove',
      index: entriesOf(board.game).findIndex((one) => one.kind === kind),
    });
    if (board.state.panel) agree(board);
  };
  const THREE = { players: 'Ann, Bo, Cy' };

  it('seats a latecomer after anyone, through a reload and into the next game', async () => {
    let board = await after([100], THREE);
    board.edit(join, 'Di', 0, 0);
    board.edit(join, 'Eve', 0, 1);
    assert.equal(rollers(board, 4), 'Bo Eve Cy Ann');
    reload();
    board = pad(THREE);
    assert.equal(rollers(board, 6), 'Di Bo Eve Cy Ann Di');
    assert.equal(board.game.round, 2);
    assert.match(sheetCsv(board.game, words), /^Round,Ann .*,Di .*,Bo .*,Eve .*,Cy /);
    // Joining is no turn, so it takes no row of its own.
    const rounds = sheetCsv(board.game, words).match(/^\d+(?=,)/gm);
    assert.deepEqual(rounds, ['1', '2', '3']);
    board.send({ type: 'newGame' });
    assert.deepEqual(names(board), ['Ann', 'Di', 'Bo', 'Eve', 'Cy']);
  });

  it('keeps a latecomer’s place when the one before them is taken off the sheet', async () => {
    const board = await after([100], THREE);
    board.edit(join, 'Di', 0, 1);
    board.edit(join, 'Eve', 0, 3);
    assert.equal(rollers(board, 4), 'Bo Di Eve Cy');
    removeEntry(board, 'join');
    assert.equal(rollers(board, 4), 'Ann Bo Eve Cy');
    assert.deepEqual(board.game.scores, [150, 100, 100, 100]);
  });

  it('gives someone who returns their column and total, by the button or by their name', async () => {
    for (const back of [
      [comeBack, 1],
      [join, ' bO ', 0],
    ]) {
      const board = await after([100, 600], { ...THREE, storageKey: 'none' });
      board.edit(leave, 1);
      assert.equal(rollers(board, 3), 'Cy Ann Cy');
      board.edit(...back);
      assert.equal(rollers(board, 3), 'Ann Bo Cy');
      board.edit(join, 'Di', 0);
      board.edit(rename, 3, 'Dee');
      assert.deepEqual(names(board), ['Ann', 'Bo', 'Cy', 'Dee']);
      assert.deepEqual(board.game.scores, [200, 650, 150, 0]);
      removeEntry(board, 'return');
      assert.deepEqual([board.game.scores, board.game.left[1]], [[200, 600, 150, 0], true]);
    }
  });

  it('refuses a place or a return that cannot be', async () => {
    const { game } = await after([10_000], THREE);
    const without = act(game, { action: 'leave', seat: 0 });
    const attempts = [{ after: 3 }, { after: '1' }, { back: 1 }, { back: 7 }, { back: 0 }];
    for (const fields of attempts)
      assert.throws(() => act(without, { action: 'join', ...fields }), { code: 'illegal-action' });
    const left = act(game, { action: 'leave', seat: 2 });
    assert.throws(() => act(left, { action: 'join', back: 2, score: 500 }), {
      code: 'illegal-action',
    });
  });

  it('does not change under a lock', async () => {
    const board = await after([100], { ...SHORT, locked: 'players' });
    const { game } = board;
    board.edit(join, 'Di', 0);
    board.edit(leave, 1);
    board.edit(rename, 0, 'Al');
    assert.equal(board.game, game);
  });

  it('has standings that open from a saved board, without those that are damaged', () => {
    const saved = JSON.parse(fixture('board-v1-table.json'));
    saved.data.results.push({ seats: 3 });
    world.device.items.set('game-portal:game:farkle-board:club', JSON.stringify(saved));
    const board = pad({ storageKey: 'club', rules: 'tavern' });
    assert.deepEqual([standings(board), board.game.scores], ['Bo,1,1 Ann,0,1', [0, 300]]);
  });

  it('records a resignation as a loss, and no game that the computer was made to leave', () => {
    for (const seat of [1, 0]) {
      const board = mount({ seed: `seat ${seat}` });
      board.press('roll');
      board.send({ type: 'act', action: { action: 'leave', seat } });
      assert.equal(board.game.winner, 1 - seat);
    }
    assert.deepEqual(
      results().map(({ outcome }) => outcome),
      ['loss'],
    );
  });
});

it('the CSV has every entry, and names that stay text', async () => {
  const players = [{ name: '=1+1' }, { name: '007' }, { name: 'A "B";@C' }];
  const board = await after([350, 0, 100, 50], { players });
  board.edit(correct, { type: 'adjust', seat: 1, points: -25 });
  assert.deepEqual(sheetCsv(board.game, words).split('\n'), [
    `Round,'=1+1 (Points),'=1+1 (Total),007 (Points),007 (Total),"A ""B"";'@C (Points)","A ""B"";'@C (Total)"`,
    '1,350,350,0,0,100,100',
    '1,,,-25,-25,,',
    '2,50,400,,,,',
    'Total,,400,,-25,,100',
    'Not finished,,,,,,',
  ]);
});

it('the CSV names the winner, and has semicolons where the decimal mark is a comma', async () => {
  const rules = { target: 1000, lastTurn: false };
  const { game } = await after([300, 1050], {
    players: [{ name: 'A,=B' }, { name: '=Bo' }],
    rules,
  });
  const linesIn = (lang) =>
    sheetCsv(game, Object.create(words, { lang: { value: lang } })).split('\n');
  assert.deepEqual(linesIn('de'), [
    "Round;A,'=B (Points);A,'=B (Total);'=Bo (Points);'=Bo (Total)",
    '1;300;300;1050;1050',
    'Total;;300;;1050',
    "'=Bo wins!;;;;",
  ]);
  for (const lang of ['fr', 'ru', 'pt-BR']) assert.equal(linesIn(lang)[2], 'Total;;300;;1050');
  for (const lang of ['en', 'ja', 'es-MX', 'ar-EG'])
    assert.equal(linesIn(lang)[2], 'Total,,300,,1050');
});

/** Pencil and paper: a list of what was written, and the seats taken in turn. */
function sumOf(list) {
  const [totals, left] = [[0, 0, 0], new Set()];
  let turn = 0;
  for (const { kind, seat, points } of list) {
    if (kind === 'join') totals.push(points);
    if (kind === 'leave') left.add(seat);
    if (kind === 'adjust') totals[seat] += points;
    if (kind === 'turn') totals[turn++] += points;
    while (left.has((turn %= totals.length))) turn++;
  }
  return { totals, turn, staying: [...totals.keys()].filter((seat) => !left.has(seat)) };
}

const KINDS = [
  'turn',
  'turn',
  'turn',
  'change',
  'remove',
  'insert',
  'adjust',
  'join',
  'leave',
  'undo',
  'undo',
  'redo',
  'reload',
];
const anySteps = fc.array(
  fc.record({ kind: fc.constantFrom(...KINDS), pick: fc.nat(99), units: fc.nat(8) }),
  { maxLength: 40, size: 'max' },
);

it('any run of entries, corrections, joins, leaves, undos and redos gives a plain sum', async () => {
  const table = { players: 'Ann, Bo, Cy', rules: { target: 20_000 } };
  const run = async (steps) => {
    firstVisit();
    let board = pad(table);
    let [list, past, future] = [[], [], []];
    const write = (next) => ([list, past, future] = [next, [...past, list], []]);
    for (const { kind, pick, units } of steps) {
      const points = 50 * units;
      const { staying } = sumOf(list);
      const seat = staying[pick % staying.length];
      const index = pick % list.length;
      const isTurn = list[index]?.kind === 'turn';
      if (kind === 'turn') {
        board.enter(points);
        write([...list, { kind, points }]);
      } else if (['change', 'remove', 'insert'].includes(kind) && isTurn) {
        board.edit(correct, kind === 'change' ? change(index, points) : { type: kind, index });
        if (board.state.panel) agree(board);
        const written =
          kind === 'remove' ? [] : [{ kind: 'turn', points: kind === 'change' ? points : 0 }];
        write(list.toSpliced(index, Number(kind !== 'insert'), ...written));
      } else if (kind === 'adjust') {
        board.edit(correct, { type: kind, seat, points: 7 * units - 30 });
        write([...list, { kind, seat, points: 7 * units - 30 }]);
      } else if (kind === 'join' && staying.length < 8) {
        board.edit(join, '', points);
        write([...list, { kind, points }]);
      } else if (kind === 'leave' && staying.length > 2) {
        board.edit(leave, seat);
        write([...list, { kind, seat }]);
      } else if (kind === 'undo') {
        board.press('undo');
        if (past.length || list.length)
          [future, list] = [[...future, list], past.pop() ?? list.slice(0, -1)];
      } else if (kind === 'redo') {
        board.edit(redo);
        if (future.length) [past, list] = [[...past, list], future.pop()];
      } else if (kind === 'reload') {
        reload();
        [board, past, future] = [pad(table), [], []];
      }
      await board.ready();
      const { totals, turn } = sumOf(list);
      assert.deepEqual([board.game.scores, board.game.turn], [totals, turn]);
    }
  };
  await fc.assert(fc.asyncProperty(anySteps, run), { seed: 14, numRuns: 100 });
});

it('under any rules, the sheet adds up, and a correction loses no entry without saying so', async () => {
  const fates = new Set();
  const run = async (rules, steps) => {
    firstVisit();
    const board = pad({ players: 'Ann, Bo, Cy', rules, storageKey: 'none' });
    for (const [count, { kind, pick, units }] of steps.entries()) {
      const { game } = board;
      const entries = entriesOf(game);
      const [index, seat] = [pick % entries.length, pick % game.seats.length];
      const points = 250 * units;
      const isWritten = entries[index] && entries[index].kind !== 'open';
      const correction = {
        adjust: { type: kind, seat, points: points - 1000 },
        change: isWritten && !/leave|return/.test(entries[index].kind) && change(index, points),
        remove: isWritten && { type: kind, index },
        insert: isWritten && { type: kind, index },
      }[kind];
      let expected = entries.length + ({ remove: -1, change: 0 }[kind] ?? 1);
      if (correction) board.edit(correct, correction);
      else if (kind === 'join' && game.left[seat]) board.edit(comeBack, seat);
      else if (kind === 'join') board.edit(join, '', 0, seat);
      else if (kind === 'leave') board.edit(leave, seat);
      else if (kind === 'turn') board.enter(points);
      else playDice(board, `${count} ${pick}`);
      if (board.state.panel) {
        const { effects } = board.state.panel.proposal;
        assert.doesNotMatch(question(board).join(), /undefined|NaN|false|[{}]/);
        for (const { fate } of effects) {
          fates.add(fate);
          expected += { dropped: -1, missed: 1 }[fate] ?? 0;
        }
        agree(board);
      }
      const now = entriesOf(board.game);
      if (correction && board.game !== game) assert.equal(now.length, expected);
      const sums = board.game.seats.map((_seat, at) =>
        now.filter((entry) => entry.seat === at).reduce((sum, entry) => sum + entry.points, 0),
      );
      assert.deepEqual(sums, board.game.scores);
      assert.equal(
        cellsOf(board.game).flat(2).length,
        now.filter((entry) => entry.kind !== 'open').length,
      );
      assert.doesNotMatch(board.status(), /undefined|NaN|Infinity|[{}]/);
      await board.ready();
    }
  };
  await fc.assert(fc.asyncProperty(anyRules, anySteps, run), { seed: 14, numRuns: 60 });
  assert.deepEqual([...fates].sort(), ['asTotal', 'dropped', 'missed', 'moved', 'scoreless']);
});

/** Two actions with dice: the first that are legal, which takes any offer and banks when it may. */
function playDice(board, seed) {
  for (const index of [0, 1]) {
    const { game } = board;
    const [action] = legalActions(game);
    if (!action) return;
    const count = action.takeOver
      ? game.offer.diceLeft
      : game.roll?.length - action.keep?.length || game.setup.rules.dice;
    const dice = action.action === 'roll' ? rollDice(seed, index, count) : undefined;
    board.send({ type: 'act', action: { ...action, dice } });
  }
}
