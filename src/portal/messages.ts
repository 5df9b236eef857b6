/** The words of `<game-record>` and `<game-backup>`, with their English defaults. */

import type { PortalErrorCode } from './errors.js';
import type { ImportSummary, OtherKind } from './import-plan.js';
import type { RecordGroup } from './results.js';
import type { Trouble } from './store.js';

/** The words of `<game-record>`. */
export interface RecordMessages {
  /** In place of an empty record. */
  none: string;
  /** A group's totals. */
  totals: (totals: RecordGroup['totals']) => string;
  /** The text that stands for a group's marks, given the latest outcomes in words, oldest first. */
  latest: (outcomes: string[]) => string;
  /** A red disc with a tick. */
  win: string;
  /** A white diamond. */
  loss: string;
  /** A grey bar. */
  draw: string;
  /** The button that asks to clear the record. */
  clear: string;
  /** The question before clearing so many results. */
  confirm: (count: number) => string;
  /** The answer that clears. */
  confirmClear: string;
  /** The answer that does not. */
  keep: string;
  /** After clearing. */
  cleared: string;
  /** Faults of storage. */
  troubles: Record<Trouble, string>;
}

/** Why an import or an export may be refused. */
export type Refusal = Exclude<PortalErrorCode, 'invalid-argument'>;

/** The words of `<game-backup>`. */
export interface BackupMessages {
  /** What a backup code is for. */
  intro: string;
  /** The button that copies the code. */
  copy: string;
  /** The button that saves the code as a file. */
  save: string;
  /** The label of the field that shows the code. */
  code: string;
  /** After copying. */
  copied: string;
  /** When the browser does not let the page copy. */
  copyByHand: string;
  /** After handing the file to the browser. */
  saved: (fileName: string) => string;
  /** The label of the field to paste a code into. */
  paste: string;
  /** The button that imports the pasted code. */
  import: string;
  /** The button that imports a file. */
  pickFile: string;
  /** After an import that brought something. At least one count is above 0. */
  imported: (summary: ImportSummary) => string;
  /** After an import that left out so many games under way. It follows `imported`, if anything came. */
  leftOut?: (count: number) => string;
  /** After an import with other attempts at so many challenges than this device's own. */
  rivals?: (count: number) => string;
  /** After an import that brought nothing, and left nothing out. */
  nothingNew: string;
  /** Why nothing was imported or exported. */
  refusals: Record<Refusal, string>;
}

/** Some of an element's words. The rest stay English. */
export type SomeMessages<Messages> = {
  [Key in keyof Messages]?: Messages[Key] extends Record<string, string>
    ? Partial<Messages[Key]>
    : Messages[Key];
};

function figure(count: number): string {
  return count.toLocaleString('en');
}

function counted(count: number, one: string, many: string): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** The English words of `<game-record>`. */
export const recordMessages: RecordMessages = {
  none: 'No finished games yet.',
  totals: ({ win, loss, draw }) =>
    `${figure(win)} won, ${figure(loss)} lost${draw ? `, ${figure(draw)} drawn` : ''}`,
  latest: (outcomes) => `Latest games, oldest first: ${outcomes.join(', ')}`,
  win: 'Win',
  loss: 'Loss',
  draw: 'Draw',
  clear: 'Clear record',
  confirm: (count) => `Remove ${counted(count, 'result', 'results')}? This cannot be undone.`,
  confirmClear: 'Yes, clear',
  keep: 'Keep record',
  cleared: 'The record was cleared.',
  troubles: {
    blocked: 'Results are not being saved: this browser blocks storage.',
    full: 'Results are not being saved: this browser’s storage is full.',
    newer: 'Some results were saved by a newer version and are not shown. Reload the page.',
    damaged: 'Some results were damaged and cannot be shown.',
  },
};

/** Entries that wait get a sentence of their own. */
const KIND_WORDS: Record<Exclude<OtherKind, 'waiting'>, (count: number) => string> = {
  sheets: (count) => counted(count, 'score sheet', 'score sheets'),
  attempts: (count) => counted(count, 'daily challenge', 'daily challenges'),
  answers: (count) => counted(count, 'practice answer', 'practice answers'),
  mistakes: (count) => `${counted(count, 'position', 'positions')} to practise`,
  statistics: (count) => `statistics of ${counted(count, 'game', 'games')}`,
  seats: (count) => counted(count, 'seat in a room', 'seats in rooms'),
  earlier: (count) =>
    `${counted(count, 'earlier result of a game', 'earlier results of games')} played twice`,
  updated: (count) => counted(count, 'update to a saved game', 'updates to saved games'),
};

function imported({ results, games, settings, kinds = {}, damaged }: ImportSummary): string {
  const { waiting } = kinds;
  const others = Object.entries(KIND_WORDS).map(([kind, words]) => {
    const count = kinds[kind as OtherKind] ?? 0;
    return count && words(count);
  });
  const arrivals = [
    results && counted(results, 'finished game', 'finished games'),
    games && counted(games, 'unfinished game', 'unfinished games'),
    settings && counted(settings, 'setting', 'settings'),
    ...others,
  ].filter((arrival) => arrival !== 0);
  const sentences = [
    arrivals.length && `Imported ${new Intl.ListFormat('en-GB').format(arrivals)}.`,
    waiting &&
      `${counted(waiting, 'saved game or setting is', 'saved games or settings are')} for other ` +
        'pages of this site. Look there. A game that you have already started there will stay.',
    damaged && `${counted(damaged, 'damaged item was', 'damaged items were')} left out.`,
  ];
  return sentences.filter(Boolean).join(' ');
}

/** The English words of `<game-backup>`. */
export const backupMessages: Required<BackupMessages> = {
  intro:
    'Take your games to another device with one code. It holds your results, settings and unfinished games from this whole site.',
  copy: 'Copy code',
  save: 'Save as file',
  code: 'Your backup code',
  copied: 'The code was copied.',
  copyByHand: 'The code is selected. Copy it yourself, because this page is not allowed to.',
  saved: (fileName) => `Look for ${fileName} among your downloads.`,
  paste: 'Paste a code from another device',
  import: 'Import code',
  pickFile: 'Import a file',
  imported,
  leftOut: (count) =>
    `${counted(count, 'unfinished game was', 'unfinished games were')} left out, because you are ` +
    'in the middle of another here. Finish that one, then import the code again.',
  rivals: (count) =>
    `${counted(count, 'daily challenge was', 'daily challenges were')} played on both devices. ` +
    'A try that you finish on this device is the one that counts.',
  nothingNew: 'That code holds nothing new. Nothing was changed.',
  refusals: {
    'not-a-backup': 'No backup code was found. A code starts with GAMES.',
    'several-codes': 'There are several codes in that text. Import one at a time.',
    'cut-off': 'Part of the code is missing. Copy all of it, from GAMES to END.',
    altered: 'Something in the code was changed, so nothing was imported. Copy it again.',
    'newer-version': 'The code comes from a newer version. Reload this page and try again.',
    'too-large': 'The backup is too large. Nothing was changed.',
    'storage-full': 'This browser’s storage is too full, so nothing was imported.',
    'storage-blocked': 'This browser blocks storage, so nothing was imported.',
  },
};
