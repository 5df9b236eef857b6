/** The messages of New game, and of a link to rules. */
export const NEW_GAME_ENGLISH = {
  /** The heading over the next two, Friends and Practice. Each is a tile of about 14 letters a line. */
  against: 'Who do you play?',
  againstComputer: 'The computer',
  againstPeople: 'People here',

  beginnerFlaw:
    'Beginner is greedy. It waits for 1,000 points, so most of its turns end in a farkle.',
  easyFlaw: 'Easy is timid. It banks 300 points, even with six dice to roll.',
  mediumFlaw: 'Medium keeps every die that scores, even when keeping fewer would be better.',
  hardFlaw: 'Hard is a little too careful, and never looks at the scores.',
  steadyFlaw: 'Steady is nearly as strong as Expert, but thinks only one roll ahead.',
  expertFlaw: 'Expert is the strongest. In a game for two, it makes no mistakes.',

  moreSeats: 'Players, order and dice',
  firstHuman: 'A person',
  firstComputer: 'The computer',
  virtualDice: 'On screen',
  realDice: 'Real dice',
  realDiceNote: 'The board keeps score',
  cupsUnused: 'The next game has fair dice. {reason}',
  yourRecord: 'Your record',
  startNow: 'Start',
  goBack: 'Back',
  ruleWaits:
    'A rule that you changed cannot be played, so it is not in use. Fix it under New game.',

  offerAccept: 'Play by these rules',
  offerLater: 'They apply from the next game.',
  offerLocked: 'This site sets its own rules.',
  rulesRefused: 'These rules cannot be used: {reason}',
};
