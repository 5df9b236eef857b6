/** `farkle-board/react`: the main entry, with the tags' types for JSX in React 19. */

import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { FarkleBoard } from '../dist/lib/element.js';
import type {
  BackupAttributes,
  BoardAttributes,
  BoardListeners,
  GameBackupElement,
  GameRecordElement,
  RecordAttributes,
} from './attributes.js';

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      'farkle-board': DetailedHTMLProps<HTMLAttributes<FarkleBoard>, FarkleBoard> &
        BoardAttributes &
        BoardListeners;
      'game-record': DetailedHTMLProps<HTMLAttributes<GameRecordElement>, GameRecordElement> &
        RecordAttributes;
      'game-backup': DetailedHTMLProps<HTMLAttributes<GameBackupElement>, GameBackupElement> &
        BackupAttributes;
    }
  }
}

export * from '../dist/lib/index.js';
