/** The timing of a game: which phase follows which, and how long each lasts. */

import { turnEndOf } from '../../game/events.js';
import { isComputersMove, isOver, isPerson, type Match } from './match.js';
import type { Speed } from './settings.js';
import { type BoardState, type Phase, type Playing, settingsOf, type Update } from './state.js';

/** What each speed multiplies a pause by. */
const PACE: Record<Speed, number> = { slow: 1.6, normal: 1, fast: 0.45, instant: 0 };

/** Pauses at normal speed, in milliseconds. */
export const TUMBLE_MS = 600;
const FARKLE_MS = 2000;
const BANK_MS = 1000;
const THINK_MS = 500;
const KEEP_MS = 900;
/** The least time for which a person's farkle holds up the next turn, at any speed, so that it is seen. */
const OWN_FARKLE_MS = 500;
/** How far behind the window that is playing the computer another one stays, at any speed. */
const FOLLOWER_MS = 1500;

/** After this long, a request that has had no answer can be made again. */
const ANSWER_MS = 4000;

/** What pauses and animations are multiplied by right now. */
export function paceOf(state: BoardState): number {
  return state.hurrying ? 0 : PACE[settingsOf(state).speed];
}

function showingMs(match: Match, pace: number): number {
  const end = turnEndOf(match.game);
  if (!end) return 0;
  const isFarkle = end.type === 'farkle';
  // A turn's end stays on the lid until the next roll, so a person need not be kept waiting.
  const staysOnView = !isComputersMove(match);
  const ms = staysOnView ? 0 : pace * (isFarkle ? FARKLE_MS : BANK_MS);
  const isOwnFarkle = isFarkle && isPerson(match, end.seat) && !isOver(match);
  return Math.max(ms, isOwnFarkle ? OWN_FARKLE_MS : 0);
}

/** How long the phase lasts. Without an answer, it ends by something other than time. */
export function durationOf(state: Playing): number | undefined {
  const { match, phase } = state;
  const pace = paceOf(state);
  switch (phase) {
    case 'tumbling': {
      const hasRolled = match.game.events.some((event) => event.type === 'roll');
      return hasRolled && match.source !== 'taps' ? pace * TUMBLE_MS : 0;
    }
    case 'showing':
      return showingMs(match, pace);
    case 'thinking':
      return pace * THINK_MS + (state.following ? FOLLOWER_MS : 0);
    case 'keeping':
      return pace * KEEP_MS;
    case 'asking':
      return ANSWER_MS;
    default:
      return undefined;
  }
}

/** The phase in which the board waits for whoever is to act. */
function awaiting(match: Match): Phase {
  return isComputersMove(match) ? 'thinking' : 'ready';
}

/** The phase after one that only shows something. The computer's own steps end in a move. */
export function phaseAfter({ match, phase }: Playing): Phase | undefined {
  if (phase === 'tumbling') return 'showing';
  return phase === 'showing' ? awaiting(match) : undefined;
}

/** Enters a phase, passing over those that would take no time. */
export function enterPhase(state: Playing, phase: Phase): Update {
  const entered = { ...state, phase };
  const next = phaseAfter(entered);
  if (next && !durationOf(entered)) return enterPhase(entered, next);
  return { phase, hurrying: state.hurrying && phase !== 'ready' };
}

/** For a game that has changed with nothing to show: it waits for whoever is to act. */
export function carryingOn(state: Playing): Update {
  return enterPhase(state, awaiting(state.match));
}
