/** Which game is on the board: a new one, one from storage, or the same under other settings. */

import { FarkleError } from '../../game/errors.js';
import { createGame, type Game } from '../../game/game.js';
import {
  enteringOf,
  isComputersMove,
  isDecisionDue,
  isPerson,
  leadOver,
  type Match,
  matchOf,
  withEntering,
} from './match.js';
import { nextCups, setupOf } from './next-game.js';
import { carryingOn, enterPhase } from './pacer.js';
import {
  HOST_SETTINGS,
  type HostOptions,
  isSame,
  type SettingName,
  type Settings,
} from './settings.js';
import {
  type BoardState,
  settingsOf,
  type Snapshot,
  type Update,
  withNotice,
  without,
} from './state.js';
import { TIPS } from './tips.js';

/** When the host changes one of these, a new game starts. */
const RESTARTING = ['seed', 'rules', 'players', 'cups', 'dice'];

function matchIn({ game, notes, selected, entering }: Snapshot): Match {
  return withEntering(matchOf(game, notes, selected), entering);
}

export function putOnBoard(state: BoardState, match: Match): Update {
  return {
    match,
    refusal: undefined,
    following: false,
    ...carryingOn({ ...state, match, hurrying: false }),
    change: { type: 'start', resumed: match.game.actions.length > 0 },
  };
}

/**
 * Stored rules may be ones under which no new game starts. If they are the player's, the host's
 * take their place; if they are the host's, the board says why it has no game.
 */
export function newGame(state: BoardState): Update {
  try {
    const settings = settingsOf(state);
    const game = createGame(setupOf(settings));
    const notice = nextCups(settings).refusal
      ? withNotice(state, 'fairNotice')
      : { notices: without(state.notices, 'fairNotice') };
    return { ...putOnBoard(state, matchOf(game)), ...notice, standIn: false };
  } catch (error) {
    if (!(error instanceof FarkleError)) throw error;
    const { rules, ...chosen } = state.chosen;
    return rules
      ? { chosen, ...newGame({ ...state, chosen }) }
      : { match: undefined, refusal: error };
  }
}

/** Whether these settings could have made this game's set-up. */
function fits({ setup }: Game, settings: Settings): boolean {
  const wanted = setupOf({ ...settings, seed: settings.seed ?? setup.seed });
  const isDrawn = settings.firstPlayer === 'random' && setup.seed === null;
  const first = isDrawn ? setup.first : wanted.first;
  const { rules, seats, seed } = wanted;
  return isSame([rules, seats, first, seed], [setup.rules, setup.seats, setup.first, setup.seed]);
}

/** Settings apply at once to a game in which nobody has rolled, and otherwise from the next. */
function needsNewGame(state: BoardState, game?: Game): boolean {
  return !game || (!game.actions.length && !fits(game, settingsOf(state)));
}

/**
 * Takes the host's options, and with them whatever is stored under a key that is new to it. What
 * the host has changed is judged against this board's last options: another window's may differ.
 */
export function configure(
  state: BoardState,
  options: HostOptions,
  stored?: Partial<Snapshot>,
): Update {
  const { hostSeen: before = {}, chosen: own = {}, tips = state.tips } = stored ?? state;
  const seen = (!stored && state.options?.settings) || before;
  const isNew = (name: SettingName, old: Partial<Settings>): boolean =>
    !isSame(old[name], options.settings[name]);
  const changed = HOST_SETTINGS.filter((name) => name in seen && isNew(name, seen));
  const noted = HOST_SETTINGS.filter((name) => changed.includes(name) || !(name in before));
  const settings = {
    options,
    tips,
    hostSeen: {
      ...before,
      ...Object.fromEntries(noted.map((name) => [name, options.settings[name]])),
    },
    chosen: Object.fromEntries(
      Object.entries(own).filter(([name]) => !(changed as string[]).includes(name)),
    ),
  };
  const next = { ...state, ...settings };
  const resumed = stored?.game && putOnBoard(next, matchIn(stored as Snapshot));
  // A host that only repeats what the player has chosen for the next game starts nothing.
  const restarts = changed.some((name) => RESTARTING.includes(name) && isNew(name, own));
  if (!restarts && !needsNewGame(next, (stored ?? state.match)?.game)) {
    return { ...settings, refusal: undefined, ...resumed };
  }
  const started = newGame(next);
  if (!started.refusal) return { ...settings, ...started };
  // Under rules that are refused, the game waits as it was for better ones.
  const waiting = {
    match: resumed?.match ?? (stored ? undefined : state.match),
    hostSeen: before,
    chosen: own,
    tips,
  };
  return { ...waiting, options: undefined, refusal: started.refusal };
}

/** A player's own choices. One that the host has locked is not made. Tips start over when asked for. */
export function choose(state: BoardState, choices: Partial<Settings>): Update {
  const locked: string[] = state.options?.locked ?? [];
  const free = Object.entries(choices).filter(([name]) => !locked.includes(name));
  const chosen = { ...state.chosen, ...Object.fromEntries(free) };
  const next = { ...state, chosen };
  const tips = choices.tips === 'on' && chosen.tips === 'on' ? TIPS : state.tips;
  return {
    chosen,
    tips,
    ...(needsNewGame(next, state.match?.game) && newGame(next)),
  };
}

/** Catches up with what another window, or an import, has stored. */
export function catchUpWith(state: BoardState, stored: Snapshot): Update {
  const { game, notes, selected, entering: entered, ...settings } = stored;
  const { match: own } = state;
  const lead = own && isSame(own.game.setup, game.setup) ? leadOver(own.game, game) : -1;
  if (own && lead === 0) {
    // The game has not moved, so the computer's turn and a person's hint go on undisturbed.
    const isUntouched =
      isComputersMove(own) ||
      (!isPerson(own) && isDecisionDue(game)) ||
      isSame([selected, entered], [own.selected, enteringOf(own)]);
    const match = isUntouched ? { ...own, notes } : matchIn({ ...stored, game: own.game });
    return { ...settings, match: { ...match, hint: own.hint } };
  }
  const match = matchIn(stored);
  const next = { ...state, ...settings, match };
  const shown = lead === 1 && enterPhase(next, 'tumbling');
  return { ...settings, ...putOnBoard(next, match), ...shown, following: true };
}
