/** `farkle-board/portal`: storage, record and backup for any page of games. */

// Only a bare import stays in the declarations, and it brings the tags' types with it.
import './portal/define.js';
import { definePortalElements } from './portal/define.js';

export { exportBackup, importBackup } from './portal/backup.js';
export type { GameBackupElement } from './portal/backup-element.js';
export type { Arrivals, FindResult, PortalGame } from './portal/entry.js';
export { PortalError, type PortalErrorCode } from './portal/errors.js';
export type { ImportSummary, OtherKind } from './portal/import-plan.js';
export type { BackupMessages, RecordMessages, Refusal, SomeMessages } from './portal/messages.js';
export { type GameRecord, openRecord } from './portal/record.js';
export type { GameRecordElement } from './portal/record-element.js';
export type { GameResult, Outcome, RecordGroup } from './portal/results.js';
export { type GameStore, joinPortal, type Trouble } from './portal/store.js';

definePortalElements();
