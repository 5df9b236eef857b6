/** The messages of Settings, Rules, the record and the backup. */
export const PANELS_ENGLISH = {
  giveUp: 'Give up this game',

  panels: 'Panels',

  speed: 'Speed',
  normal: 'Normal',
  fast: 'Fast',
  instant: 'Instant',
  language: 'Language',
  languageOfPage: 'As on this page',
  modelWritten: 'The translations were written by an AI model.',
  classic: 'Classic',
  midnight: 'Midnight',
  claret: 'Claret',
  paper: 'Paper',
  whilePlaying: 'While playing',
  sound: 'Sound',
  showChance: 'Show the chance of winning',
  showRemarks: 'Point out my mistakes',
  backup: 'Backup',
  watchReplay: 'Watch a replay',
  pasteReplay: 'Paste a replay code or link',
  watch: 'Watch',

  rulesNext: 'These are this game’s rules. The next game: {rules}.',
  howBank:
    'Bank takes the turn’s points and the dice that score most, even dice that you did not pick.',
  oddsOfDice: 'Show the odds of each die',
  cardInvite: 'What to keep and when to bank, on one page that you can print.',
  keys: 'Keys',
  keysHelp: '1 to 6 keep a die with that face. R rolls, B banks, U undoes and H gives a hint.',
  keysTakeOver: 'T takes over.',

  noTurns: 'No turn has ended yet.',
  logKept: 'Kept',
  logResult: 'Result',
  logTaken: 'Took over {points}',

  recordNone: 'No finished games against the computer yet.',
  recordTotals: '{win} won, {loss} lost',
  // For screen readers. {outcomes} is a list of the next two words, which are nouns.
  recordLatest: 'Latest games, oldest first: {outcomes}',
  recordWin: 'Win',
  recordLoss: 'Loss',
  recordClear: 'Clear record',
  recordConfirm: {
    one: 'Remove 1 result? You cannot undo this.',
    other: 'Remove {count} results? You cannot undo this.',
  },
  recordKeep: 'Keep record',
  recordCleared: 'The record was cleared.',
  backupIntro:
    'Take your games to another device with one code. It holds your results, settings and unfinished games from this whole site.',
  copyCode: 'Copy code',
  backupSave: 'Save as file',
  backupCode: 'Your backup code',
  backupPaste: 'Paste a code from another device',
  backupImport: 'Import code',
  backupPickFile: 'Import a file',
  // {list} joins the phrases below.
  imported: 'Imported {list}.',
  importedResults: { one: '1 finished game', other: '{count} finished games' },
  importedGames: { one: '1 unfinished game', other: '{count} unfinished games' },
  importedSettings: { one: 'the settings of 1 game', other: 'the settings of {count} games' },
  importedSheets: { one: '1 score sheet', other: '{count} score sheets' },
  importedAttempts: { one: '1 daily challenge', other: '{count} daily challenges' },
  importedAnswers: { one: '1 practice answer', other: '{count} practice answers' },
  importedMistakes: { one: '1 puzzle to practise', other: '{count} puzzles to practise' },
  importedStatistics: { one: 'statistics of 1 game', other: 'statistics of {count} games' },
  importedSeats: { one: '1 seat in a room', other: '{count} seats in rooms' },
  importedEarlier: {
    one: '1 earlier result of a game played twice',
    other: '{count} earlier results of games played twice',
  },
  importedOther: { one: '1 update to a saved game', other: '{count} updates to saved games' },
  importedWaiting: {
    one: '1 saved game or setting is for another page of this site. Look there. A game that you have already started there will stay.',
    other:
      '{count} saved games or settings are for other pages of this site. Look there. A game that you have already started there will stay.',
  },
  importedDamaged: 'Damaged items that were left out: {count}.',
  importLeftOut: {
    one: '1 unfinished game was left out, because you are in the middle of another here. Finish that one, then import the code again.',
    other:
      '{count} unfinished games were left out, because you are in the middle of others here. Finish those, then import the code again.',
  },
  importRivals: {
    one: '1 daily challenge was played on both devices. A try that you finish on this device is the one that counts.',
    other:
      '{count} daily challenges were played on both devices. A try that you finish on this device is the one that counts.',
  },
  importedNothing: 'That code holds nothing new.',
  notABackup: 'No backup code was found. A code starts with GAMES.',
  severalCodes: 'That text has several codes. Import one at a time.',
  codeTooLarge: 'The backup is too large. Nothing was changed.',
  importNoRoom: 'This browser has no room to save, or is not allowed to. Nothing was imported.',
};
