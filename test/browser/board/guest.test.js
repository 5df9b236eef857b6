/** The board among a host's own shortcuts, dialogs, tabs and windows. */

import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { act, createGame, makeReplayCode } from '../../../dist/engine.min.js';
import {
  button,
  click,
  inside,
  mount,
  openPanel,
  part,
  seedWith,
  type,
  unfold,
  until,
  use,
} from './table.js';

/** Collects the keys that reach the host, which cancels them as a shortcut would. */
function hostShortcuts(board) {
  const heard = [];
  for (const name of ['keydown', 'keypress', 'keyup']) {
    board.parentElement.addEventListener(name, (event) => {
      heard.push(event.key);
      event.preventDefault();
    });
  }
  return heard;
}

describe('as a guest', () => {
  afterEach(() => history.replaceState(null, '', location.href.split('#')[0]));

  it('keeps its own keys and all typing from the host, and passes on the rest', async () => {
    const board = await mount({ seed: seedWith('15....') });
    const heard = hostShortcuts(board);
    await use(board, /^Roll/);
    await type(board, '1', 'u', 'k');
    await openPanel(board, 'New game');
    await unfold(board, 'Players, order and dice');
    const name = inside(board).getByRole('textbox', { name: 'Name of player 1' });
    await click(name);
    await sendKeys({ type: 'jak s' });
    await type(board, 'Escape');
    expect([name.value, part(board, 'panel'), heard]).to.eql(['jak s', null, ['k', 'k']]);
  });

  it('closes only its own panel on Escape, inside a host’s dialog', async () => {
    const board = await mount();
    const dialog = board.parentElement.appendChild(document.createElement('dialog'));
    dialog.append(board);
    dialog.showModal();
    dialog.addEventListener('keydown', ({ key }) => key === 'Escape' && dialog.close());
    await openPanel(board, 'Rules');
    await type(board, 'Escape');
    expect([part(board, 'panel'), dialog.open]).to.eql([null, true]);
    await type(board, 'Escape');
    expect(dialog.open).to.equal(false);
  });

  const HIDINGS = {
    'it is hidden': (board) => (board.hidden = true),
    'its parent is not displayed': (board) => (board.parentElement.style.display = 'none'),
    'the details around it close': (board) => (board.parentElement.open = false),
  };
  for (const [how, hide] of Object.entries(HIDINGS)) {
    it(`leaves the page usable when ${how} with a panel open`, async () => {
      const board = await mount();
      const page = board.parentElement;
      const field = page.appendChild(document.createElement('input'));
      Object.assign(page.appendChild(document.createElement('details')), { open: true }).append(
        board,
      );
      await openPanel(board, 'Settings');
      hide(board);
      await until(() => !part(board, 'panel'));
      await click(field);
      await sendKeys({ type: 'ok' });
      expect(field.value).to.equal('ok');
    });
  }

  it('keeps a linked replay for when it is shown', async () => {
    const board = await mount({ hidden: '' });
    const followed = new Promise((resolve) => addEventListener('hashchange', resolve));
    location.hash = `farkle-replay=${await makeReplayCode(act(createGame(), { action: 'roll' }))}`;
    await followed;
    await board.updateComplete;
    expect(part(board, 'panel')).to.equal(null);
    board.hidden = false;
    await until(() => inside(board).queryByRole('dialog', { name: 'Replay' }));
  });

  it('keeps its styles and its game in another document, and back', async () => {
    const board = await mount({ seed: seedWith('15....') });
    const home = board.parentElement;
    const looks = () => getComputedStyle(part(board, 'circle')).backgroundColor;
    await use(board, /^Roll/);
    const { game } = board;
    const frame = home.appendChild(document.createElement('iframe'));
    if (frame.contentDocument.readyState !== 'complete')
      await new Promise((loaded) => (frame.onload = loaded));
    frame.contentDocument.body.append(board);
    expect(looks()).to.equal('rgb(29, 99, 67)');
    button(board, 'Rules').click();
    await until(() => part(board, 'panel')?.matches(':modal'));
    expect(
      frame.contentWindow.getComputedStyle(part(board, 'panel').querySelector('table'))
        .borderCollapse,
    ).to.equal('collapse');
    home.append(board);
    expect([looks(), board.game === game]).to.eql(['rgb(29, 99, 67)', true]);
  });
});
