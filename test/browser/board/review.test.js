import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  act,
  createGame,
  makeReplayCode,
  reviewGame,
  serializeGame,
} from '../../../dist/engine.min.js';
import {
  click,
  eventsOf,
  inside,
  mount,
  openPanel,
  part,
  playUntil,
  press,
  seedWith,
  tap,
  textOf,
  type,
  unfold,
  until,
  use,
} from './table.js';
import { copiedBy } from '../user.js';

const panelText = (board) => textOf(part(board, 'panel'));

async function reviewed(attributes) {
  const board = await mount({ seed: 'review', rules: 'tavern', level: 'expert', ...attributes });
  await playUntil(board);
  await openPanel(board, 'Review game');
  await until(() => /Luck and skill.*Share this game/.test(panelText(board)));
  return board;
}

async function watch(board, text) {
  await unfold(board, 'Watch a replay');
  const field = inside(board).getByRole('textbox', { name: 'Paste a replay code or link' });
  field.value = text;
  await press(board, 'Watch');
}

async function switchOn(board, name) {
  await openPanel(board, 'Settings');
  await click(inside(board).getByRole('checkbox', { name }));
  await press(board, 'Close');
}

describe('the coach', () => {
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  it('draws the best moves in green, and each other share in a colour of its own', async () => {
    const board = await reviewed();
    const colours = {};
    for (const mark of board.shadowRoot.querySelectorAll('[data-share]'))
      colours[mark.dataset.share] = getComputedStyle(mark).backgroundColor;
    const [red, green, blue] = colours.best.match(/[\d.]+/g).map(Number);
    expect(green).to.be.above(Math.max(red, blue));
    expect(new Set(Object.values(colours)).size).to.equal(Object.keys(colours).length);
  });

  it('reviews a game with the engine’s figures', async () => {
    const board = await reviewed();
    const { seats, steps } = await reviewGame(board.game);
    const own = steps.filter((step) => step.type === 'move' && step.seat === 0);
    const costs = own.map((step) => step.cost);
    const worst = own.sort((a, b) => b.cost - a.cost).slice(0, 3);
    const decisions = inside(board).getAllByRole('heading', { name: /^Turn \d+ · You/ });
    expect(decisions.length).to.equal(worst.length);
    worst.forEach(({ move, best }, index) => {
      const text = textOf(decisions[index].parentElement);
      const shown = [...text.matchAll(/([\d.]+)% to win/g)].map(([, figure]) => figure / 100);
      expect(shown[0]).to.be.closeTo(move.winChance, 0.0005);
      expect(shown[1]).to.be.closeTo(best.winChance, 0.0005);
      const isAboutBanking = [move, best].some(({ action }) => action === 'bank');
      const reason = text.split('to win)').at(-1);
      expect(reason).to.match(isAboutBanking ? /Banking|too often to risk/ : /safer|Keeping/);
    });
    expect(board.shadowRoot.querySelector('dialog code')).to.equal(null);
    for (const text of [
      `Best moves: ${seats[0].decisions - costs.filter((cost) => cost >= 0.0005).length} of ${seats[0].decisions}.`,
      'Rules: Tavern',
      'You played like Medium.',
      'No hints were used.',
      'You: 56% at the start',
      'Every roll was drawn before the game began',
    ]) {
      expect(panelText(board)).to.include(text);
    }
    expect(panelText(board)).to.not.match(/not exact|Expert played like/);
    const busts = [0, 1].map(
      (seat) => eventsOf(board, 'bust').filter((event) => event.seat === seat).length,
    );
    const shown = inside(board).getAllByText('Farkles');
    expect(shown.map((term) => Number(textOf(term.nextElementSibling)))).to.eql(busts);
  });

  it('marks the review of a larger table as an estimate', async () => {
    expect(panelText(await reviewed({ players: 'Ann, computer, computer:easy' }))).to.include(
      'These numbers are close, but not exact',
    );
  });

  it('counts a game alone in turns', async () => {
    const board = await reviewed({ players: 'human' });
    const { seats } = await reviewGame(board.game);
    expect(panelText(board)).to.include(`Weaker moves cost ${+seats[0].cost.toFixed(1)} turns.`);
    expect(panelText(board)).to.match(/Played.*[\d.]+ turns to go.*Better.*[\d.]+ turns to go/);
    expect(panelText(board)).to.not.match(/to win|Chance of winning|not exact/);
  });

  it('steps through the game', async () => {
    const board = await reviewed();
    expect(panelText(board)).to.include(
      `You rolled ${eventsOf(board, 'roll')[0].dice.join(' ')}. Chance of winning: from 56% to`,
    );
    await press(board, 'Next');
    expect(panelText(board)).to.match(
      /You: keep [\w ,]+, then (roll|bank)\. That is .*(Banking|farkle|Keeping).*Step 2 of/,
    );
    inside(board).getByRole('slider').focus();
    await type(board, 'End');
    expect(textOf(board.shadowRoot.querySelector('dialog [aria-live]'))).to.match(
      /wins?! Final score/,
    );
  });

  it('replays a link on another board, and leaves that board’s game alone', async () => {
    const first = await reviewed();
    const link = await copiedBy(first, 'Share this game');
    first.remove();
    const board = await mount({ seed: 'a' });
    await use(board, /^Roll/);
    const { game } = board;
    await openPanel(board, 'Settings');
    await watch(board, link.slice(0, -30));
    await until(() => panelText(board).includes('Part of the code is missing'));
    await watch(board, ` ${link.replace(/.{50}/g, '$&\n> ')}`);
    await until(() => /^Replay.*Step 1 of.*Player 1 played like Medium/.test(panelText(board)));
    expect(panelText(board)).to.not.match(/\byour?\b/i);
    await sendKeys({ press: 'Escape' });
    await until(() => !part(board, 'panel'));

    location.hash = new URL(link).hash;
    await until(() => /^Replay.*Step 1 of/.test(panelText(board)));
    location.hash = '#farkle-replay=nonsense';
    await until(() => panelText(board).includes('That replay cannot be shown'));
    expect(board.game).to.equal(game);
  });

  it('shows a linked replay in place of Settings, and takes the link out of the address after', async () => {
    const board = await mount();
    const code = await makeReplayCode(act(createGame(), { action: 'roll' }));
    for (let count = 0; count < 2; count++) {
      await openPanel(board, 'Settings');
      location.hash = `farkle-replay=${code}`;
      await until(() => /^Replay.*Step 1 of/.test(panelText(board)));
      await type(board, 'Escape');
      expect([part(board, 'panel'), location.hash]).to.eql([null, '']);
    }
  });

  it('refuses a replay that is too long to be a game', async () => {
    const saved = JSON.parse(serializeGame(createGame({ seed: null })));
    const board = await mount();
    await openPanel(board, 'Settings');
    await watch(board, JSON.stringify({ ...saved, actions: 'e0 '.repeat(5001) }));
    await until(() => panelText(board).includes('The game has more than 5,000 moves.'));
  });

  it('shows a live chance and remarks on a costly move, only when chosen and hints are on', async () => {
    const board = await mount({ seed: seedWith('123345'), players: 'Ann, Bo' });
    expect(textOf(part(board, 'turn'))).to.not.include('Win');
    await switchOn(board, 'Show the chance of winning');
    await switchOn(board, 'Point out my mistakes');
    await until(() => textOf(part(board, 'turn')).endsWith('Win 53%'));
    await use(board, /^Roll/);
    await until(() => textOf(part(board, 'turn')).endsWith('Win 51%'));
    await tap(board, 5);
    await use(board, /^Bank/);
    await until(() =>
      textOf(part(board, 'notice')).startsWith(
        'About the last move of Ann. Better: keep a 1, then roll. Banking gives 150. Rolling on gives',
      ),
    );
    board.hints = 'off';
    await board.updateComplete;
    expect([part(board, 'notice'), textOf(part(board, 'turn')).includes('Win')]).to.eql([
      null,
      false,
    ]);
  });
});
