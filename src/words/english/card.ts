/** The messages of the strategy card, which has to fit one printed page. */
export const CARD_ENGLISH = {
  // {rules} is the name of the rules, with any changes.
  cardFor: 'For two players. Rules: {rules}',
  cardWorking: 'Working out the card…',
  cardFailed: 'The card could not be worked out.',
  cardPrint: 'Print',
  cardNoPrinting: 'This page does not allow printing.',

  cardKeepTitle: 'What to keep',
  cardKeepAll: 'Keep every die that scores.',
  cardKeepExcept:
    'Keep every die that scores, except in these rolls. In them, it is better to have more dice to roll.',
  // These three are column headings.
  cardScoring: 'If these score',
  cardKeepOnly: 'Keep only',
  cardRolled: 'Dice rolled',

  cardBankTitle: 'When to bank',
  cardBankHow:
    'Find the row for the dice that you would roll next. Add up your turn, with every die that scores. If you have that many points, bank them all. If not, roll again.',
  cardLead: 'You are ahead or behind when the scores are {points} or more apart.',
  cardSetHow: 'If the next roll can add to a set, use “With a set”.',
  cardOpeningHow: 'Until you have banked once, always use “First bank”.',
  // These three are headings of narrow columns: the player is behind, the scores are close, the player is ahead.
  cardBehind: 'Behind',
  cardLevel: 'About even',
  cardAhead: 'Ahead',
  cardSet: 'With a set',

  cardTakeTitle: 'When to take over',
  cardTakeHow: 'Take over a bank that has at least this many points. Otherwise, start fresh.',
  cardTakeFrom: 'Take over from',

  cardEndTitle: 'At the end',
  cardEndWin: 'If banking wins the game, always bank.',
  cardEndLose: 'If banking would lose the game, roll again.',

  // {share} and {margin} are percentages, and {count} is 20 or more.
  cardResult:
    'With this card you win {share} of games against Expert, give or take {margin}. A perfect player wins 50%. This was measured by playing the card in {count} computer games.',
};
