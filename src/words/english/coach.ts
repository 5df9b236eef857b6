/** The messages of the live chance. Those of remarks are with the reasons. */
export const COACH_ENGLISH = {
  // Under the turn's points, so about 20 characters.
  liveEstimate: 'Win about {chance}',
};
