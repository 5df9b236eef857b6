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
  puzzleMoves: 'All the moves, best first',
  puzzleFailed: 'The answer could not load. Make your move again.',
  // Followed by one of the reasons below. They are for whoever wrote the page, and the names in quotes stay in English.
  badPuzzle: 'This puzzle cannot be shown.',
  puzzleUnreadable:
    'Its position cannot be read. It needs a list of “scores” and a list of “dice”.',
  puzzleUnknown: 'A position has nothing called “{name}”.',
  puzzleScores:
    'The “scores” must be a list of whole numbers, one for each player, with at most 8 players.',
  puzzleDice: 'The “dice” must be a list of at most {count} numbers from 1 to 6.',
  puzzleTurnPoints: 'The “turnPoints” must be a number in steps of 50.',
  puzzleField: 'Its “{name}” does not fit the scores or the rules.',
  puzzleOver: 'With these points the game would be over already, because the target is {points}.',
  puzzleTooFew: 'Some dice are set aside already, so the “turnPoints” must be at least {points}.',
  puzzleFarkle: 'No die scores, so this roll is a farkle and there is no move to make.',
  puzzleOneMove: 'There is only one move to make, so there is nothing to decide.',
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
