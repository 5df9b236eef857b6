/** The messages of the live chance. Those of remarks are with the reasons. */
export const COACH_ENGLISH = {
  // Before a remark, which comes when the next roll is on the board already.
  remarkFor: { you: 'About your last move.', other: 'About the last move of {name}.' },
  // Under the turn's points, so about 20 characters.
  liveEstimate: 'Win about {chance}',
};
