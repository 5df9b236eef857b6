import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  button,
  click,
  focusName,
  inside,
  isAvailable,
  mount,
  openEditor,
  openPanel,
  part,
  seedWith,
  status,
  tap,
  textOf,
  type,
  until,
  use,
} from './table.js';

const PLAYERS = 'Ann, Bo';
const control = (board, role, name) => inside(board).getByRole(role, { name });

describe('house options', () => {
  it('offer a bank with its points, dice and odds, and T takes it over with its open set', async () => {
    const rules = { piggyback: true, extendSets: true };
    const board = await mount({ rules, players: PLAYERS, seed: seedWith('444...', '45.') });
    await use(board, /^Roll/);
    await use(board, /^Bank 400/);
    await until(() => isAvailable(board, 'Take over 400 3 dice · 11% farkle'));
    expect(focusName(board)).to.match(/^Roll/);
    await type(board, 't');
    await tap(board, 4);
    expect(status(board)).to.match(/^Bo keeps another 4: 600/);
    expect(board.shadowRoot.querySelectorAll('[part~=open-set]')).to.have.length(3);
    await use(board, /^Bank 1,050/);
    await openPanel(board, 'Rules');
    await click(inside(board).getByText('Turns'));
    await until(() => inside(board).queryByText('Took over 400'));
  });

  it('leave T to the page while nothing is on offer', async () => {
    const board = await mount();
    const heard = [];
    board.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    button(board, /^Roll/).focus();
    await type(board, 't');
    expect(heard).to.eql(['t']);
  });

  it('chalk the round, and the way to an exact target', async () => {
    const rounds = await mount({ rules: 'tenRounds' });
    expect(textOf(part(rounds, 'turn'))).to.match(/Round 1\/10$/);
    const exact = await mount({ rules: { exactTarget: true }, seed: seedWith('1.....') });
    await use(exact, /^Roll/);
    await tap(exact, 1);
    expect(textOf(part(exact, 'turn'))).to.match(/9,900 to go$/);
  });

  it('are set in the editor, which explains a clash and keeps the other edits', async () => {
    const board = await mount({ rules: 'tenRounds' });
    await openEditor(board, 'Other ways to end');
    await click(control(board, 'checkbox', 'Must you hit the target exactly?'));
    await until(() => inside(board).queryByText(/“Exact finish” does not go with “Rounds”/));
    await click(inside(board).getByText('Points by face'));
    await until(() => inside(board).queryByRole('textbox', { name: 'Three 6s' }));
    for (const [name, text] of [
      ['Three 6s', '1000'],
      [/number of rounds/, '0'],
    ]) {
      await click(control(board, 'textbox', name));
      control(board, 'textbox', name).select();
      await sendKeys({ type: text });
    }
    await type(board, 'Escape');
    expect(board.game.setup.rules).to.deep.include({
      rounds: 0,
      exactTarget: true,
      faces: { 6: [0, 0, 1000, 1200, 1800, 2400] },
    });
  });
});
