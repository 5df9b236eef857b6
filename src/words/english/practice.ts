/** The messages of practice. A player knows a position there as a puzzle. */
export const PRACTICE_ENGLISH = {
  practiceAsk: 'Pick the dice to keep, then roll or bank.',
  practiceOwn: 'From one of your games',
  practiceAgain: 'You missed this one before',
  practiceLinked: 'From a link',
  practiceFinding: 'Looking for a puzzle…',
  practiceNone: 'No good puzzle was found for these rules. Try other rules.',
  practiceFailed: 'The puzzle could not load.',
  practiceBadLink: 'Part of that link is missing. Copy all of it.',
  practiceRight: 'Right!',
  // {grade} is `gradeSlip`, `gradeMistake` or `gradeBlunder`.
  practiceWrong: 'That is {grade}.',
  // Like `played` and `better`, the label of a move.
  practiceWorse: 'Worse',
  practiceComesBack: 'You will get this puzzle again later.',
  practiceNext: 'Next puzzle',
  practiceLink: 'Share this puzzle',
  practiceProgress: 'Your progress',
  practiceKind: 'Kind of puzzle',
  practiceKeep: 'What to keep',
  practiceBank: 'When to bank',
  practiceEndgame: 'Near the end',
  // The heading of a column of right answers.
  practiceSolved: 'Right',
  practiceLately: 'Last ten',
  practiceTally: '{right} of {count}',
  practiceDue: {
    one: '1 puzzle that you missed will come back.',
    other: '{count} puzzles that you missed will come back.',
  },
};
