/** The English of real dice, the record's notices and the coach. */
export const PLAY_ENGLISH = {
  tapIn: { one: 'Throw 1 die and tap it in.', other: 'Throw {count} dice and tap them in.' },
  throwFor: 'You throw for {name}.',
  tapFace: 'Enter a {face}',
  tapped: 'Entered {dice}.',
  pad: 'The dice you threw',
  turnPoints: 'The turn’s points',
  pointsShort: 'Points',
  enterFarkle: 'Farkle',
  badTurnPoints: 'Enter the turn’s points as a multiple of 50.',
  takenBack: 'Taken back.',
  replayNotice: 'You have played these dice before, so this game will not count in your record.',
  liveChance: 'Win {chance}',
  liveEstimate: 'Win {chance}, estimate',
  remark: 'Better was to {move}: {best} to win, against {chance}.',
};
