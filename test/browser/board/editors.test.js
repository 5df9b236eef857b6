import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { copiedBy } from '../user.js';
import {
  button,
  click,
  doubleClick,
  inside,
  mount,
  openEditor,
  openPanel,
  part,
  playUntil,
  press,
  textOf,
  type,
  unfold,
  until,
  use,
} from './table.js';

const TARGET = 'How many points do you play to?';
const control = (board, role, name) => inside(board).getByRole(role, { name });
const panelText = (board) => textOf(part(board, 'panel'));
const rulesOf = (board) => board.game.setup.rules;
const starts = (board) => control(board, 'combobox', 'Which rules');

async function typeIn(board, name, text) {
  await click(control(board, 'textbox', name));
  control(board, 'textbox', name).select();
  await sendKeys({ type: text });
  // In the next frame Firefox scrolls to the caret, which would undo the scroll to the next control.
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}

describe('the rules editor', () => {
  it('keeps a fault beside its field, and the other edits, also when closed in mid-typing', async () => {
    const board = await mount();
    await openEditor(board, 'Scoring');
    await typeIn(board, 'Three pairs', '725');
    await typeIn(board, TARGET, '3000');
    await type(board, 'Escape');
    expect(rulesOf(board)).to.include({ target: 3000, threePairs: 1500 });
    await until(() => /cannot be played, so it is not in use/.test(textOf(part(board, 'notice'))));
    await openPanel(board, 'New game');
    const field = inside(board).getByRole('textbox', { description: /in steps of 50/ });
    expect([textOf(field.labels[0]), field.value]).to.eql(['Three pairs', '725']);
  });

  it('starts no game over a refused value, but leads to it, until it is dropped', async () => {
    const board = await mount();
    await openEditor(board, 'Scoring');
    await typeIn(board, 'Three pairs', '725');
    await press(board, 'Back');
    await press(board, 'Start');
    await until(() => board.shadowRoot.activeElement?.value === '725');
    await press(board, 'Drop this change');
    await press(board, 'Start');
    expect([part(board, 'panel'), part(board, 'notice')]).to.eql([null, null]);
    expect(rulesOf(board).threePairs).to.equal(1500);
  });

  it('says which rule leaves another without effect, and has piggybacking on its first screen', async () => {
    const board = await mount({ rules: { exactTarget: true, opening: 300, minBank: 500 } });
    await openEditor(board);
    const taking = control(board, 'checkbox', /piggybacking/).getBoundingClientRect();
    expect(taking.bottom).to.be.below(button(board, 'Start').getBoundingClientRect().top);
    expect(panelText(board)).to.match(
      /last turn\? Has no effect, because of the rule “Exact finish”/,
    );
    await unfold(board, 'Banking and farkles');
    const description = /because of the rule “Smallest bank”/;
    expect(inside(board).getByRole('textbox', { description }).value).to.equal('300');
  });

  it('takes the press that ends a faulty edit, though the fault moves what was pressed', async () => {
    const board = await mount();
    await openEditor(board, 'Scoring');
    await typeIn(board, 'Two triplets', '725');
    await click(control(board, 'radio', 'Each extra die doubles the points'));
    await until(() => rulesOf(board).ofAKind === 'double');
  });

  it('gives fixed points back after another way of scoring was tried', async () => {
    const board = await mount({ rules: { ofAKind: [500, 1000, 1500] } });
    await openEditor(board, 'Scoring');
    control(board, 'radio', 'Fixed points').focus();
    await type(board, 'ArrowDown', 'ArrowDown', 'ArrowUp', 'ArrowUp');
    expect(rulesOf(board).ofAKind).to.eql([500, 1000, 1500]);
  });

  it('undoes presets chosen by accident, and still lists the house rules later', async () => {
    const board = await mount();
    await openEditor(board);
    await typeIn(board, TARGET, '3000');
    starts(board).focus();
    await board.updateComplete;
    await type(board, 'ArrowUp', 'ArrowUp', 'ArrowUp');
    expect(rulesOf(board)).to.include({ dice: 5 });
    await click(inside(board).getAllByRole('button', { name: 'Undo' }).at(-1));
    expect(rulesOf(board)).to.include({ dice: 6, target: 3000 });

    starts(board).focus();
    await type(board, 'Home', 'Escape');
    expect(rulesOf(board).target).to.equal(10_000);
    await openPanel(board, 'New game');
    starts(board).focus();
    await type(board, 'End');
    expect(rulesOf(board).target).to.equal(3000);
  });

  it('reads and writes 5.000 in German', async () => {
    const board = await mount({ lang: 'de' });
    await until(() => inside(board).queryByRole('button', { name: 'Optionen' }));
    await openPanel(board, 'Neues Spiel');
    await press(board, 'Regeln ändern');
    expect(control(board, 'textbox', /^Bis zu/).value).to.equal('10.000');
    await typeIn(board, /^Bis zu/, '5.000');
    await type(board, 'Enter');
    expect(rulesOf(board).target).to.equal(5000);
  });

  it('says in Rules, after a game, that the next one has other rules', async () => {
    const board = await mount({ seed: 'a', rules: { target: 500 } });
    await playUntil(board);
    await openEditor(board);
    await typeIn(board, TARGET, '3000');
    await type(board, 'Escape');
    await openPanel(board, 'Rules');
    await until(() =>
      /this game’s rules. The next game: .*Target: 3,000.*reaches 500/.test(panelText(board)),
    );
  });
});

describe('a link to rules', () => {
  let hash;
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  beforeEach(async () => {
    if (hash) return;
    const board = await mount({ rules: { threePairs: 750 } });
    await openEditor(board, 'Save and share');
    await typeIn(board, 'Name of these rules', '<b>Oma');
    await press(board, 'Save');
    expect(textOf(starts(board).selectedOptions[0])).to.equal('<b>Oma');
    hash = new URL(await copiedBy(board, 'Share these rules')).hash;
    board.remove();
  });

  it('offers them for the next game, and leaves the one under way alone', async () => {
    const board = await mount({ seed: 'a' });
    await use(board, /^Roll/);
    const { game } = board;
    location.hash = hash;
    await until(() =>
      /<b>Oma ?Standard · Three pairs: 750.*from the next game/.test(panelText(board)),
    );
    await press(board, 'Play by these rules');
    expect([board.game === game, location.hash]).to.eql([true, '']);
    board.newGame();
    expect(rulesOf(board).threePairs).to.equal(750);
    await openPanel(board, 'New game');
    expect(textOf(starts(board).selectedOptions[0])).to.equal('<b>Oma');
  });

  it('only shows them where the rules are locked, and says when it is cut off', async () => {
    const board = await mount({ locked: 'rules' });
    location.hash = hash;
    await until(() => panelText(board).includes('This site sets its own rules.'));
    expect(inside(board).queryByRole('button', { name: 'Play by these rules' })).to.equal(null);
    location.hash = hash.slice(0, -12);
    await until(() => panelText(board).includes('Part of the code is missing'));
    expect(rulesOf(board).threePairs).to.equal(1500);
  });
});

describe('the players editor', () => {
  const names = (board) => board.game.setup.seats.map((seat) => seat.name).join('');

  it('removes one seat for a double click, and keeps who rolls first', async () => {
    const board = await mount({ players: 'A, B, C, D', 'first-player': '3' });
    await openPanel(board, 'New game');
    await doubleClick(button(board, 'Remove player 1'));
    expect([names(board), names(board)[board.game.turn]]).to.eql(['BCD', 'C']);
  });

  it('removes one seat for a key that is held down', async () => {
    const board = await mount({ players: 'A, B, C, D' });
    await openPanel(board, 'New game');
    button(board, 'Remove player 1').focus();
    for (let count = 0; count < 3; count++) await sendKeys({ down: 'Enter' });
    await sendKeys({ up: 'Enter' });
    expect(names(board)).to.equal('BCD');
  });
});

describe('farkle-settings', () => {
  it('tells what the player changes, and not what the host does', async () => {
    const board = await mount({ players: 'A, B, C', 'first-player': '3' });
    const heard = [];
    board.addEventListener('farkle-settings', ({ detail }) => heard.push(detail.changes));
    await openPanel(board, 'New game');
    board.level = 'hard';
    await press(board, 'Remove player 1');
    await press(board, 'Change the rules');
    await unfold(board, 'Scoring');
    await typeIn(board, 'Three pairs', '750');
    await type(board, 'Escape');
    expect(heard).to.eql([
      { firstPlayer: 2, players: [{ name: 'B' }, { name: 'C' }] },
      { rules: '{"preset":"standard","threePairs":750}' },
    ]);
  });
});

describe('the review of entered turns', () => {
  it('counts their farkles, and claims nothing about their luck', async () => {
    const board = await mount({ dice: 'real', players: 'Ann, Bo', rules: 'tavern' });
    for (const points of [0, 500, 0, 0, 4000]) board.act({ action: 'enter', points });
    await until(() => inside(board).queryByRole('button', { name: 'Review game' }));
    await openPanel(board, 'Review game');
    await until(() => panelText(board).includes('Turns entered without their dice: 5.'));
    expect(panelText(board)).to.match(/Ann ?Farkles ?2 ?Bo ?Farkles ?1/);
    expect(panelText(board)).to.not.match(/counted for more|Luckiest|Expected|Best moves/);
  });
});
