/** The messages of the live chance. Those of remarks are with the reasons. */
export const COACH_ENGLISH = {
  // Before a remark, where several people play.
  remarkFor: 'For {name}.',
  // Under the turn's points, so about 20 characters.
  liveEstimate: 'Win about {chance}',
};
