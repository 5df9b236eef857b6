/** The lobby: the address says which view is on show, and each card says how its game stands. */

import type { FarkleBoard } from 'farkle-board';
import 'farkle-board/portal';
import type { ShutTheBox } from './shut-the-box/shut-the-box.js';

const views = [...document.querySelectorAll<HTMLElement>('.view')];
const cards = [...document.querySelectorAll<HTMLAnchorElement>('.game-card')];
const [lobby] = views;

/** `#/daily` names a view. So does the id of anything in it, as in `#daily-board`. */
function viewAt(hash: string): HTMLElement {
  const [, id = ''] = /^#\/?([\w-]+)/.exec(hash) ?? [];
  return document.getElementById(id)?.closest('.view') ?? lobby;
}

function showView(): HTMLElement {
  // A board's links keep a `#/` route. One that comes without opens on the first table.
  if (/^#farkle-/i.test(location.hash)) {
    history.replaceState(null, '', `#/classic?${location.hash.slice(1)}`);
  }
  const shown = viewAt(location.hash);
  for (const view of views) view.hidden = view !== shown;
  document.body.classList.toggle('in-view', shown !== lobby);
  document.title = shown.querySelector('h1')?.textContent ?? '';
  return shown;
}

function statusOf(view: HTMLElement): [state: string, text: string] {
  const board = view.querySelector<FarkleBoard>('farkle-board');
  const game = board ? board.game : view.querySelector<ShutTheBox>('shut-the-box')?.game;
  if (!game?.actions.length) return ['new', 'Play'];
  const isOver = 'winner' in game ? game.winner !== null : game.turn === null;
  if (!isOver) return ['under-way', 'Under way: play on'];
  return board?.hasAttribute('daily') ? ['done', 'Done: see your result'] : ['new', 'Play again'];
}

function showStatuses(): void {
  for (const card of cards) {
    const [state, text] = statusOf(viewAt(card.hash));
    card.dataset.state = state;
    card.querySelector('.status')?.replaceChildren(text);
  }
}

let current = showView();

addEventListener('hashchange', () => {
  const left = current;
  current = showView();
  if (current === left) return;
  scrollTo(0, 0);
  // Back in the lobby, focus returns to the link that led away.
  const link = current.querySelector<HTMLElement>(`a[href="#/${left.id}"]`);
  (link ?? current.querySelector('h1'))?.focus({ preventScroll: current !== lobby });
});

// The second click of a double one would land on whatever the first has put on show.
let wasLink = false;
addEventListener(
  'click',
  (event) => {
    if (event.detail < 2) wasLink = !!(event.target as Element).closest('a[href^="#/"]');
    else if (wasLink) {
      event.preventDefault();
      event.stopPropagation();
    }
  },
  { capture: true },
);

// Both fire when a saved game has loaded, too, and when another tab or an import changes it.
addEventListener('farkle-change', showStatuses);
addEventListener('box-change', showStatuses);
