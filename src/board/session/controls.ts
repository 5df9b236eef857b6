/** A player's presses: whether each control is live, and what it does. */

import { turnEndOf } from '../../game/events.js';
import { legalMoves } from '../../game/position.js';
import { keepsOf } from '../../game/scoring.js';
import { bankWins } from '../../game/turn-end.js';
import type { Phrase } from '../../words/translator.js';
import { choicesOf } from './choices.js';
import {
  backlogOf,
  isChoosing,
  isComputersMove,
  isDeciding,
  isOver,
  isPerson,
  isUnderWay,
  type Match,
  needsDice,
  withFaces,
  withSelection,
} from './match.js';
import { canUndo, play, rollTaking, selecting, standingIn, undo } from './moves.js';
import { withDie, withDigit, withoutDie } from './selection.js';
import { newGame } from './set-up.js';
import { type BoardState, isPlaying, type Playing, settingsOf, type Update } from './state.js';

/** The buttons that make a move. */
export type MoveButton = 'roll' | 'takeOver' | 'bank' | 'shortBank';

/** `bankKey` is whichever bank leads, and `bankAnyway` the answer to the question before a losing one. */
export type Button =
  MoveButton | 'bankKey' | 'bankAnyway' | 'undo' | 'hint' | 'skip' | 'newGame' | 'playAgain';

/**
 * The button that stands out: the hinted one, the only move, a bank that wins, or Roll where a bank
 * would lose. Any other choice is the player's, and no button leads.
 */
export function leadingButton({ match }: Playing): MoveButton | undefined {
  const { position, hinted, bank, shortBank, loses, isOnTarget } = choicesOf(match);
  if (hinted?.takeOver) return 'takeOver';
  if (hinted) return hinted.action === 'bank' && shortBank ? 'shortBank' : hinted.action;
  if (position.offer) return undefined;
  if (!bank || loses) return 'roll';
  const wins = bankWins(position, position.turnPoints + bank.points);
  const canRoll = !isOnTarget && legalMoves(position).some(({ action }) => action === 'roll');
  return wins || !canRoll ? 'bank' : undefined;
}

export function tooLittle(match: Match): Phrase {
  const { least } = choicesOf(match);
  return [least > match.game.setup.rules.minBank ? 'needToOpen' : 'needToBank', { points: least }];
}

/** Why a button would do nothing now, if it would not. */
export function obstacleTo(button: Button, { match, phase }: Playing): Phrase | undefined {
  if (button === 'newGame' || button === 'skip') return undefined;
  if (button === 'undo') return canUndo(match) ? undefined : ['nothingKept'];
  if (phase !== 'ready') return ['wait'];
  if (button === 'playAgain') return undefined;
  if (isOver(match)) return ['gameOver'];
  if (!isPerson(match) && match.ruling) return ['wait'];
  const { dice, bank, mustRoll, isOnTarget } = choicesOf(match);
  if (button === 'roll') return isOnTarget ? ['bankToWin'] : dice ? undefined : ['keepFirst'];
  if (button === 'takeOver') return match.game.offer ? undefined : ['nothingToTake'];
  if (!(button === 'hint' ? isDeciding : isChoosing)(match)) return ['rollFirst'];
  if (button === 'hint' || bank) return undefined;
  return mustRoll ? ['mustRoll'] : tooLittle(match);
}

/** While a person's farkle is still in the air, Skip would give it away. */
export function canSkip({ match, phase }: Playing): boolean {
  const end = phase === 'tumbling' && turnEndOf(match.game);
  return isComputersMove(match) && backlogOf(match) !== 1 && !(end && isPerson(match, end.seat));
}

/** Whether the board waits for a person to start a turn. */
export function isRollDue(state: BoardState): boolean {
  if (!isPlaying(state) || state.phase !== 'ready') return false;
  const { match } = state;
  return isPerson(match) && !needsDice(match) && !match.game.roll && !isOver(match);
}

export function objecting(objection: Phrase): Update {
  return { objection, change: { type: 'objection' } };
}

/** A hint that has been given is given again. Otherwise the session fetches it. */
export function askForHint(state: Playing): Update {
  const { match } = state;
  if (!isDeciding(match) || settingsOf(state).hints === 'off') return {};
  return match.hint ? { change: { type: 'hint' } } : { match: { ...match, wantsHint: 'toSee' } };
}

/** A selection that a hint contradicts goes back, so that one more press plays the hint. */
export function makingWayForHint(match: Match): Match {
  return match.hint && !choicesOf(match).hinted ? withSelection(match, []) : match;
}

function pressHint(state: Playing): Update {
  const asked = askForHint(state);
  if (asked.match) return { match: { ...asked.match, wantsHint: 'toPlay' } };
  return asked.change ? { ...asked, match: makingWayForHint(state.match) } : asked;
}

/** Once the board shows that Expert is waiting for its table, Skip lets the stand-in move. */
function skip(state: Playing): Update {
  if (!canSkip(state)) return {};
  return state.phase === 'deciding' && state.isSlow
    ? { ...standingIn(state), hurrying: true }
    : { hurrying: true };
}

export function press(state: Playing, button: Button): Update {
  const obstacle = obstacleTo(button, state);
  if (obstacle) return state.phase === 'ready' ? objecting(obstacle) : {};
  const { match } = state;
  const { keep, rollWith, bank, shortBank, loses } = choicesOf(match);
  switch (button) {
    case 'roll':
      // With nothing selected, Roll is live only where it plays a hint.
      return rollTaking(
        rollWith && !keep
          ? { ...state, match: withFaces(match, rollWith.keep, rollWith.places) }
          : state,
        false,
      );
    case 'takeOver':
      return rollTaking(state, true);
    case 'bankKey':
      return press(state, leadingButton(state) === 'shortBank' ? 'shortBank' : 'bank');
    case 'bank':
      return loses
        ? { panel: { name: 'losingBank', game: match.game } }
        : press(state, 'bankAnyway');
    case 'bankAnyway':
      return bank ? play(state, bank) : {};
    case 'shortBank':
      return shortBank ? play(state, shortBank) : {};
    case 'undo':
      return undo(state);
    case 'hint':
      return pressHint(state);
    case 'skip':
      return skip(state);
    case 'newGame':
    case 'playAgain':
      if (match.ruling)
        return { match: { ...match, wantsRematch: true }, change: { type: 'askAgain' } };
      return isUnderWay(match.game) ? { panel: { name: 'leave' } } : newGame(state);
  }
}

/** Why a face cannot be kept, or not once more. */
function refusing({ game }: Match, face: number): Update {
  const { roll, setup, openSet } = game;
  const scores = keepsOf(roll ?? [], setup.rules, openSet).some(({ dice }) => dice.includes(face));
  return objecting([scores && setup.rules.exactTarget ? 'pastTarget' : 'cannotScore']);
}

/** Moves a die out of the circle with any others that it needs, or back with any that need it. */
export function pressDie({ match }: Playing, place: number): Update {
  const { game, selected } = match;
  if (!game.roll || !isChoosing(match)) return {};
  const toggle = selected.includes(place) ? withoutDie : withDie;
  const next = toggle(game.roll, choicesOf(match).keeps, selected, place);
  return next ? selecting(withSelection(match, next)) : refusing(match, game.roll[place]);
}

export function pressFace({ match }: Playing, face: number): Update {
  if (!match.game.roll || !isChoosing(match)) return {};
  const next = withDigit(match.game.roll, choicesOf(match).keeps, match, face);
  if (!next) return refusing(match, face);
  const { selected, typed } = next;
  return selected === match.selected
    ? { match: { ...match, typed } }
    : selecting({ ...withSelection(match, selected), typed });
}
