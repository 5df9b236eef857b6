/** The messages of the daily challenge. */
export const DAILY_ENGLISH = {
  costNone: 'No decision cost anything.',
  luck: 'Luck',
  date: 'Date',
  daily: 'Daily',
  dailyTitle: 'Daily challenge',
  dailyIntro: 'Ten turns, one attempt, no hints. Everyone starts each turn with the same dice.',
  dailyResult: 'Your result',
  dailyToday: 'Play today’s challenge',
  dailyTomorrow: 'The next challenge starts at midnight.',
  dailyLate: 'Finish the challenge of {date}, and today’s follows.',
  dailyScore: 'Your score',
  dailyExpert: 'Expert, with the same dice',
  dailyTurns: 'Your decisions, turn by turn',
  dailyShare: 'Text to share',
  copyText: 'Copy text',
  dailyLine: 'Score {points} · Expert {expert} · Skill {skill}',
  dailyStreak: { one: 'Streak: 1 day', other: 'Streak: {count} days' },
  dailyLongest: { one: 'Longest: 1 day', other: 'Longest: {count} days' },
  dailyHistory: 'Your days',
  dailyRival:
    'This challenge was also played on another device. That attempt is kept, but the one shown here counts.',
};
