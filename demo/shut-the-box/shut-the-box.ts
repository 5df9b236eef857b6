/** `<shut-the-box>`: takes presses, paces the computer, and saves after every action. */

import { computerAction } from './computer.js';
import { act, type Game, sum, TILES } from './rules.js';
import { freshGame, loadGame, saveGame, store } from './saving.js';
import { LEFT_OUT, TROUBLES } from './status.js';
import { buildView, pickable, type View } from './view.js';

const KEY = 'game';
/** Long enough to read one line. */
const COMPUTER_PAUSE_MS = 1300;

export class ShutTheBox extends HTMLElement {
  #game = freshGame();
  #picked: number[] = [];
  /** Whether the player is to be told of an imported game that gave way, until their next move. */
  #hasLeftOut = false;
  #view: View | undefined;
  #timer: number | undefined;
  #unsubscribe: (() => void) | undefined;

  /** The event `box-change` tells when this changes. */
  get game(): Game {
    return this.#game;
  }

  connectedCallback(): void {
    this.#view ??= this.#build();
    // Another tab or an import may change the game.
    this.#unsubscribe = store.subscribe(() => this.#resume());
    this.#resume();
  }

  disconnectedCallback(): void {
    this.#unsubscribe?.();
    clearTimeout(this.#timer);
  }

  #build(): View {
    const view = buildView(this);
    TILES.forEach((tile, index) => {
      view.tiles[index].addEventListener('click', () => this.#pick(tile));
    });
    view.next.addEventListener('click', (event) => this.#next(event));
    this.addEventListener('keydown', ({ key, altKey, ctrlKey, metaKey }) => {
      if (!altKey && !ctrlKey && !metaKey) this.#pick(Number(key));
    });
    return view;
  }

  #resume(): void {
    const game = loadGame(KEY) ?? this.#game;
    this.#hasLeftOut ||= store.hasLeftOut(KEY);
    this.#show(game);
  }

  #pick(tile: number): void {
    if (!pickable(this.#game, this.#picked).includes(tile)) return;
    const wasPicked = this.#picked.includes(tile);
    this.#picked = TILES.filter((each) =>
      each === tile ? !wasPicked : this.#picked.includes(each),
    );
    this.#draw();
  }

  #next({ detail: clicks }: MouseEvent): void {
    let game = this.#game;
    if (game.turn === 'player') {
      if (game.due === null) this.#play(act(game, 'roll'));
      else if (sum(this.#picked) === game.due) this.#play(act(game, this.#picked));
    } else if (clicks < 2) {
      // A double press must not hurry past the end of a turn or the result.
      if (!game.turn) game = freshGame();
      while (game.turn === 'computer') game = act(game, computerAction(game));
      this.#play(game);
    }
  }

  #play(game: Game): void {
    if (this.#game.turn === 'player') this.#hasLeftOut = false;
    saveGame(KEY, game);
    this.#show(game);
  }

  #show(game: Game): void {
    this.#game = game;
    this.#picked = [];
    this.#draw();
    this.dispatchEvent(new Event('box-change', { bubbles: true }));
    clearTimeout(this.#timer);
    if (game.turn !== 'computer') return;
    const step = (): void => this.#play(act(game, computerAction(game)));
    this.#timer = window.setTimeout(step, COMPUTER_PAUSE_MS);
  }

  #draw(): void {
    const trouble = store.trouble(KEY);
    const notice = trouble ? TROUBLES[trouble] : this.#hasLeftOut ? LEFT_OUT : '';
    this.#view?.draw(this.#game, this.#picked, notice);
  }
}

customElements.define('shut-the-box', ShutTheBox);
