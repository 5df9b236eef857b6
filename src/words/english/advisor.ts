/** The messages of the advisor, for a player of Kingdom Come. A cup is the six dice that a player takes to a game. */
export const ADVISOR_ENGLISH = {
  advisor: 'Dice advisor',
  // Three tabs, of about 11 letters each.
  tabDice: 'Your dice',
  tabSetUp: 'Set up',
  tabGame: 'Game',

  whichEdition: 'Which game do you play?',
  ownedIntro: 'Tick the dice that you own. You need not list fair ones.',
  oneFewer: 'One fewer: {name}',
  oneMore: 'One more: {name}',
  findCups: 'Find my best dice',

  bestCups: 'The best six to take',
  searching: 'Trying your dice…',
  stopSearch: 'Stop',
  cupPoints: '{points} points a turn',
  ownCup: 'Choose the six yourself',
  opponentsDice: 'The opponent’s dice',
  opponentNote: 'Leave them fair if you do not know them.',

  solvingDice: 'Working out the odds for these dice…',
  askTotal: 'What did the opponent bank this turn?',
  inFifties: 'Points come in 50s',
  otherMove: 'I made another move',
  correctNote: 'Press a die to correct it.',
  // {die} says what a die shows.
  correctDie: 'Correct: {die}',
};
