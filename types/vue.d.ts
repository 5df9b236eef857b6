/** `farkle-board/vue`: the main entry, with the tags' types for templates in Vue 3. */

import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { FarkleBoard, FarkleEventMap } from '../dist/lib/element.js';
import type {
  BackupAttributes,
  BoardAttributes,
  GameBackupElement,
  GameRecordElement,
  RecordAttributes,
} from './attributes.js';

/** Vue's checker looks for `@farkle-end` under `onFarkleEnd`. */
type Listeners = {
  [
    Name in keyof FarkleEventMap as Name extends `farkle-${infer Kind}`
      ? `onFarkle${Capitalize<Kind>}`
      : never
  ]?: (event: FarkleEventMap[Name]) => void;
};

declare module 'vue' {
  interface GlobalComponents {
    'farkle-board': new () => FarkleBoard & {
      $props: HTMLAttributes & PublicProps & BoardAttributes & Listeners;
      $emit: EmitFn<{ [Name in keyof FarkleEventMap]: (event: FarkleEventMap[Name]) => void }>;
    };
    'game-record': new () => GameRecordElement & {
      $props: HTMLAttributes & PublicProps & RecordAttributes;
    };
    'game-backup': new () => GameBackupElement & {
      $props: HTMLAttributes & PublicProps & BackupAttributes;
    };
  }
}

export * from '../dist/lib/index.js';
