/** The messages of the statistics. */
export const STATISTICS_ENGLISH = {
  statistics: 'Statistics',
  statsNone: 'Finish a game to see your statistics.',
  // Opens a list of the kinds of game that have statistics.
  statsGroup: 'Choose which games',
  statsComputer: 'Against the computer',
  statsSolo: 'Playing alone',
  statsRoom: 'With friends',
  statsGames: 'Games played',
  statsBestTurn: 'Best turn',
  statsPoints: 'Average points per turn',
  statsFarkles: 'Turns lost to a farkle',
  // Under the share of turns that were lost to a farkle.
  statsExpected: 'With average luck: {rate}',
  statsChart: 'Your skill, game by game',
  statsSummary: 'Your skill was {latest} in your latest game, and is {average} on average.',
  statsLegend:
    'Each dot is a game without hints. The line shows the average of five games at a time.',
  statsNoChart: 'Finish two games without hints to see a chart here.',
  statsClear: 'Clear statistics',
  statsConfirm: 'Clear all your statistics? You cannot undo this.',
  statsKeep: 'Keep statistics',
};
