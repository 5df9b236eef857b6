/** Where the decision is the player's, the buttons for it look equal. */

import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { inside, mount, part, press, seedWith, textOf, until } from './table.js';

const PAINT = ['color', 'backgroundColor', 'backgroundImage', 'boxShadow', 'outline', 'opacity'];

function lookOf(control) {
  const [box, label] = [control, control.querySelector('b') ?? control].map((element) =>
    getComputedStyle(element),
  );
  return [...PAINT.map((name) => box[name]), label.font, label.opacity, control.offsetWidth];
}

async function expectEqual(board, other, scope = inside(board)) {
  await board.updateComplete;
  const [roll, rival] = [/^Roll/, other].map((name) => scope.getAllByRole('button', { name })[0]);
  expect(lookOf(roll)).to.eql(lookOf(rival));
  expect([roll, rival].filter((one) => one.part.contains('leading')).map(textOf)).to.eql([]);
}

describe('a real choice', () => {
  const seed = seedWith('115...');

  // A button under the mouse is lit.
  beforeEach(() => sendMouse({ type: 'move', position: [0, 0] }));

  for (const look of ['classic', 'midnight', 'claret', 'paper']) {
    it(`between Roll and Bank or Take over looks equal in ${look}`, async () => {
      for (const width of [360, 780]) {
        const rules = { piggyback: true };
        const board = await mount({ look, seed, rules, players: 'Ann, Bo' }, width);
        board.roll();
        await expectEqual(board, /^Bank 250/);
        board.select([1, 1, 5]);
        await expectEqual(board, /^Bank 250/);
        board.bank();
        await expectEqual(board, /^Take over/);
      }
    });
  }

  it('looks equal on the scorepad', async () => {
    for (const width of [360, 780]) {
      const board = await mount({ dice: 'real', players: 'Ann, Bo' }, width);
      board.act({ action: 'roll', dice: [1, 1, 5, 2, 3, 4] });
      await expectEqual(board, /^Bank 250/);
      board.select([1]);
      await expectEqual(board, /^Bank 250/);
    }
  });

  it('looks equal in practice', async () => {
    const board = await mount({ practice: '' });
    location.hash = await (await fetch('/test/fixtures/practice-link-v1.txt')).text();
    await until(() => board.shadowRoot.querySelector('.lesson-moves'));
    await expectEqual(board, /^Bank 500/, inside({ shadowRoot: part(board, 'panel') }));
    await press(board, 'Close');
  });
});
