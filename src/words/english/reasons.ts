/**
 * The messages of hints, and the reasons that hints, remarks, practice and the review share. A reason
 * says why one move beats another. It has to fit the status line after a hint: about 70 characters.
 */
export const REASONS_ENGLISH = {
  // These four are the {move} of other messages.
  hintRoll: 'keep {dice}, then roll',
  hintBank: 'keep {dice}, then bank',
  hintTakeOver: 'take over',
  hintAfresh: 'start fresh',
  hintBest: 'Hint: {move} ({chance} to win).',
  hintAlone: 'Hint: {move}.',
  hintOutlook: 'Hint: {move} ({outlook}).',
  // Follows a hint that has no reason. {chance} is a percentage or, alone, turns or points.
  hintOther: 'If you {move}: {chance}.',
  betterMove: 'Better: {move}.',
  // {best} is the chance with the better move, and {chance} that with the move that was made.
  remark: 'Better: {move} ({best} to win, not {chance}).',
  // {best} is `turnsToGo` or `pointsToExpect`, and {chance} a number of turns or points.
  remarkAlone: 'Better: {move} ({best}, not {chance}).',
  whyClose: 'It is a close call.',

  // Why to bank, and not roll.
  whyWins: 'Banking wins the game.',
  whyTooRisky: {
    one: '1 die farkles {odds} of the time: too often to risk {points}.',
    other: '{count} dice farkle {odds} of the time: too often to risk {points}.',
  },
  whySure: 'Banking gives {points}. Rolling on gives only {average} on average.',
  whyPenalty: 'A farkle now would lose {points}, and a penalty of {penalty} too.',
  whyEndsRun: 'Banking ends the run of farkles, which would lead to a penalty.',
  whyAhead: {
    you: 'Banking puts you {lead} ahead, so don’t risk {points}.',
    other: 'Banking puts {name} {lead} ahead, so why risk {points}?',
  },
  // {gap} is the distance to the target.
  whyNear: 'Banking leaves just {gap} to go, so why risk {points}?',

  // Why to roll, and not bank.
  whyLeast: 'It takes {points} in one turn to bank.',
  whyMustRoll: 'These rules say that hot dice must be rolled.',
  whyBankLoses: 'Banking {points} would lose the game.',
  whyAverage: 'Banking gives {points}. Rolling on gives {average} on average.',
  whyThinLead: {
    you: 'Banking puts you only {lead} ahead: too easy to beat in a last turn.',
    other: 'Banking puts {name} only {lead} ahead: too easy to beat in a last turn.',
  },
  whyOffers: {
    one: 'Banking lets the next player take over {points} with 1 die.',
    other: 'Banking lets the next player take over {points} with {count} dice.',
  },
  whyBehind: {
    you: 'Banking still leaves you {gap} behind, so take the risk.',
    other: 'Banking still leaves {name} {gap} behind, so the risk is worth it.',
  },
  whyReach: 'Banking stops {gap} short of the target. Rolling on may reach it.',
  whyHurry: 'Another player is just {gap} from the target, so take the risk.',

  // Why to roll on with one keep, and not with another. {fewerOdds} goes with the better keep.
  whyMoreDice: '{more} dice are safer to roll than {count}: {fewerOdds} farkle risk, not {odds}.',
  whySafer: 'The better keep has a farkle risk of {fewerOdds}, not {odds}.',
  whyFreePoints: 'Keeping {points} points, not {fewer}, adds no risk of a farkle.',
  whyMorePoints: 'Keeping {points} points, not {fewer}, is worth the riskier roll.',
  whyRicher: 'The better keep gives {average} on average, not {fewer}.',

  // Why to bank one keep, and not another.
  whyBankMore: 'The same roll can bank {points}, not just {fewer}.',
  whyShort: 'Banking {points} would start the last turn. Build a bigger lead first.',
  whyLeavesDice: 'Banking less gives whoever takes over a farkle risk of {odds}, not {fewerOdds}.',
  // {gap} is the distance to an exact target after the smaller bank, and {fewer} after the larger.
  whyFinish: 'Banking less leaves {gap} to go: easier to hit exactly than {fewer}.',

  // Why to take over, or to roll afresh.
  whyTakeOver: 'On average, taking over ends with {average}, and a fresh roll with {fewer}.',
  whyAfresh: 'On average, a fresh roll ends with {average}, and taking over with {fewer}.',
  whyHeadStart: {
    you: 'You are {gap} behind, so the {points} on offer are worth the risk.',
    other: '{name} is {gap} behind, so the {points} on offer are worth the risk.',
  },
  whySafeStart: 'A fresh roll is safer: {fewerOdds} farkle risk, not {odds}.',
};
