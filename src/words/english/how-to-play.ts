/** The steps of How to play. */
export const HOW_TO_PLAY_ENGLISH = {
  howToPlay: 'How to play',
  howRoll: 'Roll {count} dice, and keep at least one that scores.',
  howChoose: 'Then bank the turn’s points to make them safe, or roll the other dice for more.',
  howFarkle: 'If no die scores, that is a farkle: your turn ends, and its points are lost.',
  howHot: 'If you keep every die, you have hot dice, and can roll them all again.',
  howOpening: 'Your first bank must be at least {points}.',
  howForced: 'You may not bank on hot dice.',
  howFloor: 'A penalty never takes a score below 0.',
  howExtend:
    'After you keep three or more of a kind, later dice with that number add to the set, until you have hot dice.',
  howToxic: 'A roll with four or more 2s is a farkle, whatever else it holds.',
  howPiggyback:
    'After a bank, the next player may take over its points and roll the dice that it left, or start fresh. Whoever banked still gets the points.',
  howPiggybackOpened: 'You may take over only after your own first bank.',
  howInstantOnes: 'A roll of {count} dice that shows only 1s wins the game at once.',
  howInstantAny: 'A roll of {count} dice that all show the same number wins the game at once.',
};
