/** What the frameworks' typings share. */

import type { FarkleBoard, FarkleEventMap } from '../dist/lib/element.js';
import type { GameBackupElement, GameRecordElement } from '../dist/lib/portal.js';

type PropertyName =
  | 'level'
  | 'firstPlayer'
  | 'seed'
  | 'rules'
  | 'players'
  | 'cups'
  | 'dice'
  | 'speed'
  | 'hints'
  | 'tips'
  | 'look'
  | 'locked'
  | 'storageKey'
  | 'tableUrl'
  | 'linkBase'
  | 'mySeats'
  | 'server'
  | 'room'
  | 'position'
  | 'daily'
  | 'practice'
  | 'statistics';

/** What a template may set on `<farkle-board>`, by the property's name or the attribute's. */
export type BoardAttributes = { [Name in PropertyName]?: FarkleBoard[Name] | undefined } & {
  'first-player'?: FarkleBoard['firstPlayer'] | undefined;
  'link-base'?: string | null | undefined;
  'my-seats'?: FarkleBoard['mySeats'] | undefined;
  'storage-key'?: string | null | undefined;
  'table-url'?: string | null | undefined;
};

/** Listeners as React and Svelte name them: `onfarkle-end`. */
export type BoardListeners = {
  [Name in keyof FarkleEventMap as `on${Name}`]?:
    ((event: FarkleEventMap[Name]) => void) | undefined;
};

export type { GameBackupElement, GameRecordElement };

/** What a template may set on `<game-record>`. */
export type RecordAttributes = Partial<Pick<GameRecordElement, 'game' | 'label' | 'messages'>>;

/** What a template may set on `<game-backup>`. */
export type BackupAttributes = Partial<Pick<GameBackupElement, 'messages'>>;
