import { expect } from '@open-wc/testing';
import { dice, inside, mount, part, playUntil, seedWith, until, use } from './table.js';

const TABLES = {
  en: 'human, computer',
  de: 'Bartholomew Fitzgerald-Smythe, computer, computer',
  fr: 'Ann, Bo, Cy, Di, Ed, Flo, Gus, computer',
  es: 'Wilhelmina Montgomery, computer:steady',
};

const box = (element) => element.getBoundingClientRect();

function overlap(a, b) {
  return Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 0.5;
}

/** What is wrong with the board as it stands. */
function misfits(board) {
  const edge = box(board);
  const buttons = [...board.shadowRoot.querySelectorAll('button')].filter(
    (button) => box(button).width,
  );
  const thrown = buttons.filter((button) => button.hasAttribute('aria-pressed'));
  const line = part(board, 'status');
  const text = new Range();
  text.selectNodeContents(line);
  return [
    ...buttons
      .filter((button) => Math.min(box(button).width, box(button).height) < 43.9)
      .map((button) => `small: ${button.outerHTML}`),
    ...buttons
      .filter((button) => box(button).left < edge.left || box(button).right > edge.right)
      .map((button) => `outside: ${button.outerHTML}`),
    ...thrown
      .filter((die) => thrown.some((other) => other !== die && overlap(box(die), box(other))))
      .map(() => 'dice overlap'),
    ...(box(text).height > box(line.parentElement).height + 0.5
      ? [`too long: ${line.textContent}`]
      : []),
  ];
}

describe('layout', () => {
  for (const width of [280, 360, 620, 1200]) {
    it(`keeps its height and its 44 px targets through a game, at ${width} px`, async () => {
      for (const [lang, players] of Object.entries(TABLES)) {
        const board = await mount(
          { lang, players, seed: lang, rules: { preset: 'zilch', target: 2000 } },
          width,
        );
        await until(() => part(board, 'board').lang === lang);
        const heights = new Set();
        const found = new Set();
        const look = () => {
          heights.add(Math.round(box(board).height));
          misfits(board).forEach((misfit) => found.add(misfit));
        };
        await playUntil(board, look);
        look();
        expect([heights.size, ...found]).to.eql([1]);
        board.remove();
      }
    });
  }

  it('takes a theme from properties and parts', async () => {
    const board = await mount({ seed: seedWith('15....') });
    const style = board.parentElement.appendChild(document.createElement('style'));
    style.textContent =
      'farkle-board { --farkle-die: rgb(1, 2, 3) } farkle-board::part(status) { color: rgb(4, 5, 6) }';
    await use(board, /^Roll/);
    expect(getComputedStyle(dice(board)[0].firstElementChild).backgroundColor).to.equal(
      'rgb(1, 2, 3)',
    );
    expect(
      getComputedStyle(inside(board).getByText(/^You rolled/, { selector: '[part]' })).color,
    ).to.equal('rgb(4, 5, 6)');
  });
});
