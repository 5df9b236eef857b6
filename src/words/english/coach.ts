/** The messages of the live chance and the remarks. */
export const COACH_ENGLISH = {
  liveEstimate: 'Win {chance}, estimate',
  remark: 'Better was to {move}: {best} to win, against {chance}.',
  remarkAlone: 'Better was to {move}: {best} to expect, against {chance}.',
};
