/** What a move does to the board, whoever makes it: a person, the host's script or the computer. */

import { act, checkAction } from '../../game/act.js';
import { type Action, isTableAction } from '../../game/game.js';
import type { Move } from '../../game/position.js';
import { replay } from '../../game/replay.js';
import { choicesOf } from './choices.js';
import { habitualMove, STAND_IN } from './deciders.js';
import {
  afterAction,
  backlogOf,
  isChoosing,
  isDecisionDue,
  isOver,
  isPerson,
  type Match,
  matchOf,
  outcomeOf,
  selectedFaces,
  withFaces,
  withNotes,
  withSelection,
} from './match.js';
import { carryingOn, enterPhase, paceOf } from './pacer.js';
import { isSame } from './settings.js';
import { type Ending, type Playing, type Update, without } from './state.js';

export function selecting(match: Match): Update {
  return { match, change: { type: 'select' } };
}

/** A game with a referee is not the board's to change, so there an action is only asked for, and once. */
export function play(state: Playing, action: Action): Update {
  const { match } = state;
  if (!match.ruling) return applying(state, action);
  if (match.request || backlogOf(match)) return {};
  const request = checkAction(action, match.game);
  return { match: { ...match, request }, phase: 'asking', change: { type: 'request' } };
}

/** Shows the referee's next action. A keep that was made elsewhere is left on view first. */
export function showNextAction(state: Playing): Update {
  const { match } = state;
  const action = match.ruling?.latest.actions[match.game.actions.length] as Action;
  const isOwn = state.phase === 'asking' || match.plan || !(action as Move).keep?.length;
  return isOwn || !paceOf(state) ? applying(state, action) : planning(state, action as Move);
}

/** The match at its next point with all that has been noted, and whether the page is due a result. */
function arriving(from: Match, to: Match): { match: Match; ending?: Ending } {
  const { ended } = from.notes;
  const told = outcomeOf(from.game) ?? from.notes.told;
  const outcome = outcomeOf(to.game);
  const notes = { ...from.notes, ended: ended || !!outcome, told: outcome ? undefined : told };
  const isNews = outcome && (!ended || !isSame(outcome, told));
  return { match: { ...to, notes }, ending: isNews ? (ended ? 'corrected' : 'first') : undefined };
}

function applying(state: Playing, action: Action): Update {
  const { match, ending } = arriving(state.match, afterAction(state.match, action));
  return {
    match,
    following: false,
    ...enterPhase({ ...state, match }, 'tumbling'),
    change: { type: 'play', before: state.match.game, ending },
  };
}

/** Rolls on with the selection. With real dice that only settles it, until `dice` are given. */
export function roll(state: Playing, dice?: readonly number[]): Update {
  const { match } = state;
  const lacksKeep = !!match.game.roll && !match.selected.length;
  if (match.source !== 'taps' || dice || isOver(match) || lacksKeep) {
    return play(state, {
      action: 'roll',
      keep: selectedFaces(match),
      places: match.game.thrown && match.selected,
      dice,
      takeOver: match.takesOver,
    });
  }
  const settled = { ...match, isThrowing: true };
  return { ...selecting(settled), ...carryingOn({ ...state, match: settled }) };
}

/** A person's roll, which takes over the last bank or leaves it. Without one, the engine's error says so. */
export function rollTaking(state: Playing, takesOver: boolean): Update {
  const { match } = state;
  if (takesOver && !match.game.offer) return play(state, { action: 'roll', takeOver: true });
  return roll({ ...state, match: { ...match, takesOver } });
}

/** Banks the richest keep that may be banked. Without one, the engine's error says why. */
export function bank(state: Playing): Update {
  const { bank, keeps } = choicesOf(state.match);
  return play(state, bank ?? { action: 'bank', keep: keeps.at(0)?.dice ?? [] });
}

/** A host's action. Supplying real dice needs no keep or answer, since the board has that already. */
export function playForHost(state: Playing, action: Action): Update {
  const { match } = state;
  const isBareRoll = action?.action === 'roll' && !action.keep && action.takeOver === undefined;
  if (match.isThrowing && isBareRoll) {
    checkAction(action, match.game);
    return roll(state, action.dice);
  }
  if (match.ruling) return play(state, action);
  act(match.game, action); // An illegal action throws here, and leaves no mark.
  // A person may resign, but any other change at the table would make the result easier.
  const decides = isTableAction(action)
    ? action.action !== 'leave' || !isPerson(match, action.seat)
    : !isPerson(match) && isDecisionDue(match.game);
  return play(decides ? { ...state, match: withNotes(match, { unrated: true }) } : state, action);
}

export function canUndo(match: Match): boolean {
  return isChoosing(match) && match.earlier.length > 0;
}

export function withoutLatestSelection(match: Match): Match {
  const { earlier } = match;
  return { ...withSelection(match, earlier.at(-1) ?? []), earlier: earlier.slice(0, -1) };
}

/** The match before its game's latest action, with nothing but the game to go by. */
export function beforeLatestAction({ game, notes }: Match): Match {
  return matchOf(replay(game.setup, game.actions.slice(0, -1)), notes);
}

/** Puts the match at another point, with nothing to show on the way. What has been noted stays. */
export function revising(state: Playing, to: Match, isRestored = false): Update {
  const { match, ending } = arriving(state.match, to);
  if (to.game === state.match.game) return { match, change: { type: 'takeBack', isRestored } };
  const change = { type: 'revise', ending, isRestored } as const;
  return { match, change, ...carryingOn({ ...state, match }) };
}

/** With real dice the scorepad answers instead, once it has loaded. */
export function undo(state: Playing): Update {
  const { match } = state;
  if (canUndo(match)) return selecting(withoutLatestSelection(match));
  const hasEntry = match.source === 'taps' && match.game.actions.length > 0;
  return hasEntry ? revising(state, beforeLatestAction(match)) : {};
}

/** The computer moves its keep out of the circle, or answers an offer, and leaves that on view for a moment. */
export function planning({ match }: Playing, { keep, places, action, takeOver }: Move): Update {
  const chosen = match.game.roll
    ? withFaces(match, keep, places)
    : { ...match, takesOver: takeOver };
  return { ...selecting({ ...chosen, plan: action }), phase: 'keeping' };
}

/** Medium moves for Expert, in the open, and the game stays out of the record. */
export function standingIn(state: Playing): Update {
  const match = withNotes(state.match, { unrated: true });
  return {
    ...planning({ ...state, match }, habitualMove(STAND_IN, match.game)),
    standIn: true,
    dismissed: state.standIn ? state.dismissed : without(state.dismissed, 'standInNotice'),
  };
}

/** What the computer does when a pause of its own is over. */
export function computerStep(state: Playing): Update {
  const { match } = state;
  const decider = match.deciders[match.game.turn];
  if (match.ruling) return backlogOf(match) ? showNextAction(state) : carryingOn(state);
  if (decider.kind !== 'computer') return {};
  if (match.plan === 'bank') return play(state, { action: 'bank', keep: selectedFaces(match) });
  if (match.plan || !isDecisionDue(match.game)) return roll(state);
  if (decider.level === 'expert') return { phase: 'deciding' };
  return planning(state, habitualMove(decider.level, match.game));
}
