import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { turnStats } from '../../../dist/engine.min.js';
import {
  click,
  dice,
  inside,
  mount,
  openEditor,
  openPanel,
  playUntil,
  press,
  textOf,
  type,
  unfold,
  until,
  use,
} from './table.js';
import { copiedBy } from '../user.js';

const control = (board, role, name) => inside(board).getByRole(role, { name });
const rowText = (board, name) => textOf(control(board, 'row', name));

async function fill(board, role, name, text) {
  await click(control(board, role, name));
  control(board, role, name).select();
  await sendKeys({ type: text });
  await type(board, 'Tab');
}

describe('the panels', () => {
  it('applies level and seats at once before the first roll, and later from the next game', async () => {
    const board = await mount({ seed: 'a' });
    await openPanel(board, 'New game');
    await click(control(board, 'radio', 'Hard'));
    expect(inside(board).getByRole('radio', { description: /never looks at the scores/ })).to.exist;
    await unfold(board, 'Players, order and dice');
    await press(board, 'Add a player');
    await fill(board, 'textbox', 'Name of player 3', 'Mary, Jo');
    expect(board.game.setup.seats).to.eql([{}, { level: 'hard' }, { name: 'Mary, Jo' }]);
    await press(board, 'Close');
    await use(board, /^Roll/);
    await openPanel(board, 'New game');
    await press(board, 'Remove player 1');
    expect(board.game.setup.seats).to.have.length(3);
    board.newGame();
    expect(board.game.setup.seats).to.eql([{ level: 'hard' }, { name: 'Mary, Jo' }]);
  });

  it('lets a player’s choice stand until the host changes that attribute, or locks it', async () => {
    const board = await mount({ level: 'easy' });
    const level = () => board.game.setup.seats[1].level;
    await openPanel(board, 'New game');
    await click(control(board, 'radio', /^Steady/));
    await unfold(board, 'Players, order and dice');
    board.hints = 'off';
    expect(level()).to.equal('steady');
    board.locked = 'Level rules';
    expect([level(), control(board, 'radio', /^Hard/).matches(':disabled')]).to.eql(['easy', true]);
    expect([...control(board, 'combobox', 'Who plays seat 2').options].map(textOf)).to.eql([
      'Person',
      'Computer',
    ]);
    Object.assign(board, { locked: null, level: 'hard' });
    expect(level()).to.equal('hard');
  });

  it('shows the scoring table, odds and banking totals of the rules in force', async () => {
    const board = await mount({ rules: 'zilch' });
    await openPanel(board, 'Rules');
    expect(rowText(board, /^Six dice, no score/)).to.match(/500$/);
    expect(rowText(board, /^5 of a kind/)).to.match(/4 × the points for three$/);
    expect(rowText(board, /^6 0\.0%/)).to.match(/never$/);
    expect(rowText(board, /^3 27\.8%/)).to.match(/450$/);
    expect(inside(board).getByText('A third farkle in a row costs 500.')).to.exist;
  });

  it('edits house rules, follows them in the tables, and gives HTML that plays them', async () => {
    const board = await mount({ rules: 'boxed' });
    await openEditor(board, 'Scoring', 'Rarer rules', 'Scoring table and odds', 'Save and share');
    await fill(board, 'textbox', 'Full house', '1500');
    await click(control(board, 'checkbox', 'Must you roll again when every die scores?'));
    const rules = { preset: 'boxed', fullHouse: 1500, forcedHotDice: true };
    expect(rowText(board, /^Full house/)).to.match(/1,500$/);
    expect(
      inside(board).getByText(
        new RegExp(`brings ${Math.round(turnStats(rules).points)} points on average`),
      ),
    ).to.exist;

    const holder = document.createElement('div');
    holder.innerHTML = await copiedBy(board, /^Copy HTML/);
    expect(JSON.parse(holder.firstChild.getAttribute('rules'))).to.eql(rules);
    expect(board.game.setup.rules).to.include({ fullHouse: 1500, opening: 500 });
  });

  it('says why an edit cannot be played, and keeps the last rules that could', async () => {
    const board = await mount();
    await openEditor(board, 'Scoring', 'Banking and farkles');
    await fill(board, 'textbox', 'Straight', '1234');
    expect(inside(board).getByText(/Straight: enter a number from 0 to 10,000, in steps of 50./)).to
      .exist;
    await fill(board, 'textbox', 'Straight', '1500');
    await fill(board, 'textbox', 'How many points does every bank need?', '9000');
    expect(inside(board).getByText(/Smallest bank: 9,000 is too high/)).to.exist;
    expect(board.game.setup.rules).to.include({ straight: 1500, minBank: 0 });
  });

  it('has Expert play house rules, solved on the device', async () => {
    const board = await mount({
      level: 'expert',
      seed: 'house',
      rules: { target: 1500, fullHouse: 750 },
    });
    await playUntil(board);
    expect(board.events.filter((event) => event.name === 'error')).to.eql([]);
    expect(inside(board).getAllByRole('listitem')[1].textContent).to.match(/^\s*Expert/);
  });

  it('makes no sound until that is chosen', async () => {
    const { start } = OscillatorNode.prototype;
    let tones = 0;
    OscillatorNode.prototype.start = () => tones++;
    const { stop } = OscillatorNode.prototype;
    OscillatorNode.prototype.stop = () => {};
    // Without a loudspeaker, Firefox never resumes.
    const { resume } = AudioContext.prototype;
    AudioContext.prototype.resume = async () => {};
    try {
      const board = await mount({ seed: 'a', players: 'Ann, Bo' });
      await use(board, /^Roll/);
      await openPanel(board, 'Settings');
      expect(tones).to.equal(0);
      await click(control(board, 'checkbox', 'Sound'));
      await press(board, 'Close');
      // The sound's code may still be on its way. A die sounds at every press, but its key only once.
      await until(async () => {
        await click(dice(board, /^Die showing 1/)[0]);
        return tones > 0;
      });
    } finally {
      Object.assign(OscillatorNode.prototype, { start, stop });
      AudioContext.prototype.resume = resume;
    }
  });
});
