/** The messages of the review. */
export const REVIEW_ENGLISH = {
  reviewTitle: 'Game review',
  replayTitle: 'Replay',
  noHints: 'No hints were used.',
  hintsUsed: { one: '1 hint was used.', other: '{count} hints were used.' },
  chart: 'Chance of winning',
  chartSummary:
    '{name}: {start} at the start and {end} at the end. The lowest was {low}, and the highest {high}.',
  chartTable: 'The chart as a table',
  // The heading of a column of turn numbers.
  chartTurn: 'Turn',
  luckAndSkill: 'Luck and skill',
  playedLike: { you: 'You played like {level}.', other: '{name} played like {level}.' },
  mostlyDice: 'Luck mattered more than the players’ choices.',
  mostlyPlay: 'The players’ choices mattered more than luck.',
  evenCauses: 'Luck and choices mattered just as much.',
  // Each is followed by its share in percent, and then by `helped` or `hurt`.
  causeDice: 'Luck',
  causePlay: 'Skill',
  helped: { you: 'of the result, in your favour', other: 'of the result, in favour of {name}' },
  hurt: { you: 'of the result, against you', other: 'of the result, against {name}' },
  // In a game alone. {amount} is a number of turns, with its unit.
  bestTakes: 'With average luck, a perfect player takes {amount}.',
  diceSaved: 'Lucky dice saved {amount}.',
  turnsEntered: 'Turns entered without their dice: {count}. So luck cannot be told from skill.',
  bestMoves: 'Best moves: {best} of {count}.',
  slips: { one: '1 small slip', other: '{count} small slips' },
  blunders: { one: '1 big mistake', other: '{count} big mistakes' },
  luckiest: 'Luckiest roll',
  unluckiest: 'Unluckiest roll',
  swing: 'Chance of winning: from {from} to {to}.',
  // {from} and {to} are turns or points for the whole game, with their unit.
  swingAlone: 'The game was heading for {from}, and then for {to}.',
  costliest: 'The moves that cost the most',
  decision: 'Turn {number} · {name}: {grade}',
  reviewScore: '{name}: {points}',
  // The turn's points before the roll that is shown.
  turnSoFar: '{points} so far this turn.',
  onOffer: {
    one: '{points} could be taken over, with 1 die.',
    other: '{points} could be taken over, with {count} dice.',
  },
  stepThrough: 'Move by move',
  step: 'Step {number} of {count}',
  previous: 'Previous',
  next: 'Next',
  stepMove: '{name}: {move}.',
  stepCost: 'That is {grade}.',
  stepStoodIn: 'The computer made this move for them.',
  movesStoodIn: {
    one: 'The computer made 1 move for {name}, which is left out.',
    other: 'The computer made {count} moves for {name}, which are left out.',
  },
  stepBest: 'That is the best move.',
  stepTooClose: 'That is about as good as the best move.',
  fairDice: 'The dice',
  diceFixed: 'Every roll was drawn before the game began, so the dice could not take sides.',
  noSeed: 'The dice were real ones, or were rolled by the website.',
  serverDice: 'The dice were rolled by the website, and no player could know them beforehand.',
  // How often each face comes up with average luck, under the counts of the six faces.
  expectedEach: 'Average for each face',
  replayCode: 'Share this game',
};
