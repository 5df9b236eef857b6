/** The messages about loaded dice. The names of the dice of Kingdom Come stay in English. */
export const CUPS_ENGLISH = {
  howCups: 'Dice with the same letter are alike. The figures say how often each face comes up.',
  cupsIntro:
    'Give any player dice from Kingdom Come: Deliverance. Games with friends elsewhere always have fair dice.',
  dieNumber: 'Die {number}',
  // Two buttons that set all the dice of a player.
  allAlike: 'All like the first',
  allFair: 'All fair',
};
