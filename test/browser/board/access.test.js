import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import 'axe-core/axe.min.js';
import { legalKeeps } from '../../../dist/engine.min.js';
import {
  button,
  click,
  dice,
  focusName,
  inside,
  isAvailable,
  mount,
  openEditor,
  openPanel,
  part,
  playUntil,
  seedWith,
  selected,
  spoken,
  status,
  tap,
  type,
  unfold,
  until,
  use,
} from './table.js';

async function expectNoViolations(board, phase) {
  await board.updateComplete;
  const { violations } = await window.axe.run(board.parentElement);
  const found = violations.map(({ id, nodes }) => `${phase}: ${id} at ${nodes[0].html}`);
  expect(found).to.eql([]);
}

async function tabTo(board, name) {
  for (let count = 0; !name.test(focusName(board)); count++) {
    expect(count, `Tab reaches ${name}`).to.be.below(12);
    await type(board, 'Tab');
  }
}

describe('access', () => {
  afterEach(() => {
    document.documentElement.style.colorScheme = '';
    localStorage.clear();
  });

  it('plays a whole game by keyboard alone, and never loses focus', async () => {
    const board = await mount({ seed: 'keys', rules: 'greed' });
    await tabTo(board, /^Roll/);
    while (board.game.winner === null) {
      await until(
        () =>
          board.game.winner !== null ||
          isAvailable(board, /^Roll/) ||
          (board.game.turn === 0 && board.game.roll),
      );
      const { roll, turnPoints, winner } = board.game;
      const keep = roll && legalKeeps(roll, 'greed')[0];
      for (const face of keep?.dice ?? [])
        if (selected(board) !== keep.dice.join('')) await type(board, `${face}`);
      const banks =
        keep && turnPoints + keep.points >= 300 && !part(board, 'leading')?.matches('.roll');
      if (winner === null) await type(board, banks ? 'b' : 'r');
      await until(() => board.matches(':focus-within'));
    }
    await until(() => focusName(board) === 'Review game');
    expect(spoken(board).at(-1)).to.match(/wins?! Final score/);
  });

  it('reaches the dice by Tab, toggles them by Space, and keeps their order', async () => {
    const board = await mount({ seed: seedWith('15....'), players: 'Ann, Bo' });
    await tabTo(board, /^Roll/);
    await type(board, 'Enter');
    const order = dice(board);
    await type(board, 'Shift+Tab');
    expect(focusName(board)).to.match(/^Die showing [15], can score/);
    await type(board, ' ');
    expect(board.shadowRoot.activeElement.getAttribute('aria-pressed')).to.equal('true');
    expect(dice(board).every((die, place) => die === order[place])).to.equal(true);
    await tabTo(board, /^Bank 150/);
    await type(board, 'Enter', 'Enter');
    await until(() => /^Roll 6 dice/.test(focusName(board)));
    expect([board.game.scores[0], board.game.roll]).to.eql([150, null]);
  });

  it('moves focus from a die that is done with to Roll', async () => {
    const board = await mount({ seed: seedWith('15....'), players: 'Ann, Bo' });
    await use(board, /^Roll/);
    await tap(board, 1);
    await type(board, 'b');
    expect(focusName(board)).to.match(/^Roll 6 dice/);
  });

  it('gives a die four looks: can score, hinted, kept and focused', async () => {
    const board = await mount({ seed: seedWith('115...') });
    await use(board, /^Roll/);
    const [five] = dice(board, /^Die showing 5/);
    const marks = (die) => ({
      ring: getComputedStyle(die, '::before').content !== 'none',
      glow: getComputedStyle(die.firstElementChild).outlineStyle !== 'none',
      square: getComputedStyle(die).outlineStyle !== 'none',
    });
    expect(marks(five)).to.eql({ ring: true, glow: false, square: false });
    await tabTo(board, /^Bank/);
    while (board.shadowRoot.activeElement !== five) await type(board, 'Shift+Tab');
    expect(marks(five)).to.eql({ ring: true, glow: false, square: true });
    await type(board, '5', 'Tab');
    expect(marks(five)).to.eql({ ring: false, glow: false, square: false });
    await board.hint();
    await board.updateComplete;
    const hinted = dice(board, /can score, hinted/).find((die) => !die.matches(':focus'));
    expect(marks(hinted)).to.include({ ring: false, glow: true });
  });

  it('speaks each roll, the whole keep, and one summary of the computer’s turn', async () => {
    const board = await mount({ seed: seedWith('15....', '4441..'), level: 'easy' });
    await use(board, /^Roll/);
    const rolled = `You rolled ${board.game.roll.join(' ')}. Pick the dice to keep.`;
    await board.hint();
    await board.updateComplete;
    const hint = status(board);
    await tap(board, 1);
    await tap(board, 5);
    await use(board, /^Bank/);
    await until(() => isAvailable(board, /^Roll/));
    expect(spoken(board)).to.eql([
      rolled,
      hint,
      'You keep a 1: 100. Bank also takes a 5.',
      'You keep a 1 and a 5: 150. Roll or bank.',
      'You bank 150. Total 150. Easy to roll.',
      'Easy kept 1 4 4 4. Easy banks 500. Total 500. Your roll.',
    ]);
    await openPanel(board, 'Rules');
    await type(board, 'ArrowRight', 'ArrowRight');
    const rows = inside(board)
      .getAllByRole('row')
      .map((row) => row.textContent.replace(/\s+/g, ' ').trim());
    expect(rows.join('|')).to.match(/Easy ?\+500 ?500\|You ?\+150 ?150$/);
    await type(board, 'Escape');
    await until(() => focusName(board) === 'Rules' && !part(board, 'panel'));
  });

  it('takes no focus and no keys from the page, or from another board', async () => {
    const [board, other] = [await mount({ 'first-player': 'computer' }), await mount()];
    const input = board.parentElement.appendChild(document.createElement('input'));
    await click(input);
    await until(() => isAvailable(board, /^Roll/));
    await sendKeys({ type: 'rb1' });
    expect([document.activeElement === input, input.value, board.game.roll]).to.eql([
      true,
      'rb1',
      null,
    ]);
    await click(part(other, 'status'));
    await type(other, 'R');
    expect([board.game.roll, other.game.rollCount > 0]).to.eql([null, true]);
  });

  for (const scheme of ['light', 'dark']) {
    it(`has no axe violation in any phase or panel, on a ${scheme} page`, async () => {
      document.documentElement.style.colorScheme = scheme;
      const board = await mount({
        seed: seedWith('123456', '223346'),
        rules: { preset: 'additive', target: 1500, lastTurn: true },
        players: 'Ann, computer',
        'storage-key': scheme,
      });
      await expectNoViolations(board, 'start');
      await use(board, /^Roll/);
      await board.hint();
      await expectNoViolations(board, 'hint');
      await tap(board, 2);
      await expectNoViolations(board, 'hot dice');
      await openPanel(board, 'New game');
      await expectNoViolations(board, 'new game');
      await click(button(board, 'Start'));
      await board.updateComplete;
      await expectNoViolations(board, 'question');
      await click(button(board, 'Keep playing'));
      board.speed = 'slow';
      await use(board, /^Roll/);
      await expectNoViolations(board, 'tumbling');
      await until(() => status(board).startsWith('Farkle!'));
      await expectNoViolations(board, 'farkle');
      board.speed = 'instant';
      await playUntil(board, (game) => game.leader !== null);
      await expectNoViolations(board, 'last turn');
      await playUntil(board);
      await expectNoViolations(board, 'end');

      await openPanel(board, 'Review game');
      await until(() => inside(board).queryByText('Luck and skill'));
      await expectNoViolations(board, 'review');
      await type(board, 'Escape');
      await until(() => !part(board, 'panel'));
      await openEditor(board, 'Scoring', 'Save and share');
      await expectNoViolations(board, 'the rules editor');
      await type(board, 'Escape');
      await openPanel(board, 'Settings');
      await unfold(board, 'Backup', 'Watch a replay');
      for (const name of ['Settings', 'Rules', 'Record', 'Turns']) {
        await click(inside(board).getByRole('tab', { name }));
        await expectNoViolations(board, name);
      }
      board.remove();

      const real = await mount({ dice: 'real' });
      await until(() => dice(real, 'Start the game').length);
      await expectNoViolations(real, 'the set-up');
      await click(button(real, 'Start the game'));
      for (const points of [500, 0]) real.act({ action: 'enter', points });
      for (const name of ['Combos', 'Dice', 'Points', 'Sheet', 'Players', /^Player 1, round 1/]) {
        await real.updateComplete;
        await click(button(real, name));
        await expectNoViolations(real, `the scorepad: ${name}`);
        await type(real, 'Escape');
      }
      real.remove();
      await expectNoViolations(await mount({ rules: 'poker' }), 'bad rules');
    });
  }
});
