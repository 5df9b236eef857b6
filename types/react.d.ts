/** `farkle-board/react`: the main entry, with the tag's type for JSX in React 19. */

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { FarkleBoard } from '../dist/lib/element.js';
import type { BoardAttributes, BoardListeners } from './attributes.js';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'farkle-board': DetailedHTMLProps<HTMLAttributes<FarkleBoard>, FarkleBoard> &
        BoardAttributes &
        BoardListeners;
    }
  }
}

export * from '../dist/lib/index.js';
