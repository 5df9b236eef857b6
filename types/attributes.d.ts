/** What the frameworks' typings share. */

import type { FarkleBoard, FarkleEventMap } from '../dist/lib/element.js';

type PropertyName =
  | 'level'
  | 'firstPlayer'
  | 'seed'
  | 'rules'
  | 'players'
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
