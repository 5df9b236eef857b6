/** `farkle-board/svelte`: the main entry, with the tag's type for markup in Svelte 5. */

import type { HTMLAttributes } from 'svelte/elements';
import type { FarkleBoard } from '../dist/lib/element.js';
import type { BoardAttributes, BoardListeners } from './attributes.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'farkle-board': HTMLAttributes<FarkleBoard> & BoardAttributes & BoardListeners;
  }
}

export * from '../dist/lib/index.js';
