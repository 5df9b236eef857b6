/** The messages of the daily challenge. */
export const DAILY_ENGLISH = {
  costNone: 'Your choices were as good as can be.',
  date: 'Date',
  // A tool's caption: one short word.
  daily: 'Daily',
  // Also a sign on the board, of two lines at most. No word may be longer than 13 letters.
  dailyTitle: 'Daily challenge',
  dailyIntro: 'Ten turns, one try, no hints. Everyone starts each turn with the same dice.',
  dailyResult: 'Your result',
  dailyYesterday: 'Yesterday’s result',
  dailyToday: 'Play today’s challenge',
  dailyTomorrow: 'The next challenge starts at midnight.',
  dailyLate: 'This is still the challenge of {date}. Finish it, then play today’s.',
  dailyScore: 'Your score',
  // Under the score that the computer's level Expert makes.
  dailyExpert: 'Expert, with the same dice',
  dailyTurns: 'How well you chose in each turn',
  dailyLucky: 'You were lucky: the dice gave you about {points} points more than usual.',
  dailyUnlucky: 'You were unlucky: the dice gave you about {points} points less than usual.',
  dailyCost: 'Better choices would usually bring about {points} more points.',
  dailyFailed: 'Expert’s score and your skill could not be worked out. Are you offline?',
  // A button.
  dailyShare: 'Share your result',
  // This and the next are lines of the message that is shared. {expert} is Expert's score.
  dailyLine: 'Score {points} · Expert {expert} · Skill {skill}',
  dailyStreak: { one: '{count} day in a row', other: '{count} days in a row' },
  // This and the next stand under a number, which may be 0 or 1.
  dailyInARow: 'Days in a row',
  dailyMostInARow: 'Most days in a row',
  dailyHistory: 'Your results',
  dailyRival:
    'You also played this challenge on another device. That try does not count for your days in a row or your statistics.',
  // Under a date in the list of results.
  dailyNotCounted: 'other device, not counted',
};
