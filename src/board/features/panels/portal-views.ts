/** The portal's record and backup, in the board's language. */

import { html, type TemplateResult } from 'lit';
import { LEVEL_NAMES } from '../../../game/setup.js';
import type { OtherKind } from '../../../portal/import-plan.js';
import type { BackupMessages, RecordMessages, SomeMessages } from '../../../portal/messages.js';
import type { RecordGroup } from '../../../portal/record.js';
import { type MessageKey, sentences, type Translator } from '../../../words/translator.js';
import { RECORD_ID } from '../../persistence/results.js';
import type { View } from '../../view/context.js';
import { labelSummary } from '../../../words/rules-words.js';

const KIND_WORDS = {
  sheets: 'importedSheets',
  attempts: 'importedAttempts',
  answers: 'importedAnswers',
  mistakes: 'importedMistakes',
  statistics: 'importedStatistics',
  seats: 'importedSeats',
  earlier: 'importedEarlier',
  updated: 'importedOther',
} as const satisfies Record<Exclude<OtherKind, 'waiting'>, MessageKey>;

function recordMessages(words: Translator): SomeMessages<RecordMessages> {
  const { t } = words;
  return {
    none: t('recordNone'),
    totals: ({ win, loss }) => t('recordTotals', { win, loss }),
    latest: (outcomes) => t('recordLatest', { outcomes: words.list(outcomes) }),
    win: t('recordWin'),
    loss: t('recordLoss'),
    clear: t('recordClear'),
    confirm: (count) => t('recordConfirm', { count }),
    confirmClear: t('recordConfirmClear'),
    keep: t('recordKeep'),
    cleared: t('recordCleared'),
    troubles: {
      blocked: t('notSaved'),
      full: t('notSaved'),
      newer: t('recordNewer'),
      damaged: t('recordDamaged'),
    },
  };
}

function backupMessages(words: Translator): BackupMessages {
  const { t } = words;
  return {
    intro: t('backupIntro'),
    copy: t('copyCode'),
    save: t('backupSave'),
    code: t('backupCode'),
    copied: t('copied'),
    copyByHand: t('copyByHand'),
    saved: (file) => t('backupSaved', { file }),
    paste: t('backupPaste'),
    import: t('backupImport'),
    pickFile: t('backupPickFile'),
    imported: ({ results, games, settings, kinds = {}, damaged }) => {
      const others = Object.entries(KIND_WORDS).flatMap(([kind, key]) => {
        const count = kinds[kind as OtherKind];
        return count ? t(key, { count }) : [];
      });
      const arrivals = [
        results ? t('importedResults', { count: results }) : [],
        games ? t('importedGames', { count: games }) : [],
        settings ? t('importedSettings', { count: settings }) : [],
        others,
      ].flat();
      const list = words.list(arrivals);
      return sentences(
        list && t('imported', { list }),
        kinds.waiting && t('importedWaiting', { count: kinds.waiting }),
        damaged && t('importedDamaged', { count: damaged }),
      );
    },
    leftOut: (count) => t('importLeftOut', { count }),
    rivals: (count) => t('importRivals', { count }),
    nothingNew: t('importedNothing'),
    refusals: {
      'not-a-backup': t('notABackup'),
      'several-codes': t('severalCodes'),
      'cut-off': t('codeCutOff'),
      altered: t('codeAltered'),
      'newer-version': t('codeNewer'),
      'too-large': t('codeTooLarge'),
      'storage-full': t('importNoRoom'),
      'storage-blocked': t('importNoRoom'),
    },
  };
}

/** Translates the names of levels and rules. Anything else in a stored label stays as it is. */
function groupLabel({ level, variant }: RecordGroup, words: Translator): string {
  const levels = level.replace(/\w+/g, (word) => {
    const name = LEVEL_NAMES.find((known) => known === word);
    return name ? words.t(name) : word;
  });
  return `${levels} · ${labelSummary(variant, words)}`;
}

export function recordView({ words, extras }: View): TemplateResult {
  const label = (group: RecordGroup): string => groupLabel(group, words);
  return html`<game-record
      game=${RECORD_ID}
      .messages=${recordMessages(words)}
      .label=${label}
    ></game-record
    >${extras('record')}`;
}

export function backupView(words: Translator): TemplateResult {
  return html`<game-backup .messages=${backupMessages(words)}></game-backup>`;
}
