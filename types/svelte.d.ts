/** `farkle-board/svelte`: the main entry, with the tags' types for markup in Svelte 5. */

import type { HTMLAttributes } from 'svelte/elements';
import type { FarkleBoard } from '../dist/lib/element.js';
import type {
  BackupAttributes,
  BoardAttributes,
  BoardListeners,
  GameBackupElement,
  GameRecordElement,
  RecordAttributes,
} from './attributes.js';

declare module 'svelte/elements' {
  interface SvelteHTMLElements {
    'farkle-board': HTMLAttributes<FarkleBoard> & BoardAttributes & BoardListeners;
    'game-record': HTMLAttributes<GameRecordElement> & RecordAttributes;
    'game-backup': HTMLAttributes<GameBackupElement> & BackupAttributes;
  }
}

export * from '../dist/lib/index.js';
