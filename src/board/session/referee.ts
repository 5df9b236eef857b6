/**
 * A game that is not the board's own has a referee: the host, a room or the daily challenge. The board
 * shows the game, and asks for each change. Its own game waits behind it.
 */

import { FarkleError } from '../../game/errors.js';
import { type Action, type Game, startOf } from '../../game/game.js';
import { cupsOf, randomId } from '../../game/setup.js';
import { decidersOf } from './deciders.js';
import { isPerson, leadOver, type Match, matchOf, NO_NOTES, type Ruling } from './match.js';
import { showNextAction } from './moves.js';
import { setupOf } from './next-game.js';
import { configure, putOnBoard } from './set-up.js';
import { type HostOptions, isSame } from './settings.js';
import { type BoardState, settingsOf, type Snapshot, type Update } from './state.js';

export interface Referee {
  /**
   * Asks for a person's action, which would be the game's at `index`. The referee answers, at once or
   * later, with the command `rule` and the next game, or with `refuse`. It may also rule unasked.
   */
  ask(action: Action, index: number): void;
}

/** With more actions than this to show, as after an absence, the pauses are left out. */
const MOST_PACED = 24;

/** What a change to the board's own game comes to. Behind a referee's game, nothing of it shows. */
export function forOwnGame(
  state: BoardState,
  change: (state: BoardState) => Update,
  isParked = !!state.parked,
): Update {
  if (!isParked) return change(state);
  const own = state.parked ?? state.match;
  const { match = own, ...rest } = change({ ...state, match: own });
  const { phase, hurrying } = state;
  return { ...rest, parked: match, phase, hurrying, following: false, change: undefined };
}

/** A room remembers the hints from before a reload, and those that another window was given. */
function hintsIn({ room }: Partial<Ruling> = {}): number {
  return room?.seats[room.you ?? -1]?.hints ?? 0;
}

/** Takes the place of the game on the board, as a resume. It is no result of the player's. */
export function resuming(state: BoardState, game: Game, ruling?: Ruling): Update {
  if (!ruling && game.setup.seed === null && cupsOf(game.seats)) {
    const message = 'real dice are fair, so a game with cups and no seed needs dice="host"';
    throw new FarkleError('invalid-argument', message);
  }
  const notes = { ...NO_NOTES, hints: hintsIn(ruling), unrated: true, ended: game.winner !== null };
  const parked = ruling && { parked: state.parked ?? state.match };
  return { ...parked, ...putOnBoard(state, matchOf(game, notes, [], ruling)) };
}

/**
 * How many actions a game that is shown adds to the match's; -1 if it is another game. A host may
 * build its game afresh from its own list of actions, and so with another id each time. Before the
 * first action nothing shows that it is the same game, unless it answers a request.
 */
export function leadOfShown({ game, request }: Match, shown: Game): number {
  const isRebuilt =
    (game.actions.length || (request && shown.actions.length)) &&
    isSame({ ...game.setup, id: shown.setup.id }, shown.setup);
  return leadOver(isRebuilt ? { ...game, id: shown.id } : game, shown);
}

/** Shows the referee's latest game. */
export function showRuling(state: BoardState, ruling: Ruling): Update {
  const { match: old, phase } = state;
  const { id, setup } = ruling.latest;
  const lead = old?.ruling ? leadOfShown(old, ruling.latest) : -1;
  if (!old || lead < 0) return resuming(state, ruling.latest, ruling);
  const game = id === old.game.id ? old.game : { ...old.game, id, setup };
  const notes = { ...old.notes, hints: Math.max(old.notes.hints, hintsIn(ruling)) };
  const match = { ...old, game, ruling, notes, deciders: decidersOf(game, ruling) };
  // A request lapses with the seat that made it.
  if (!lead) return { match, ...(!isPerson(match) && withoutRequest({ ...state, match })) };
  const shown = {
    match: { ...match, request: undefined },
    hurrying: state.hurrying || lead > MOST_PACED,
  };
  const isWaiting = phase === 'ready' || phase === 'asking';
  return { ...shown, ...(isWaiting && showNextAction({ ...state, ...shown })) };
}

/** Lets the player choose again. */
export function withoutRequest({ match, phase }: BoardState): Update {
  return phase === 'asking' && match
    ? { match: { ...match, request: undefined }, phase: 'ready' }
    : {};
}

/** Back to the board's own game. */
export function backToOwnGame(state: BoardState): Update {
  return state.parked ? { parked: undefined, ...putOnBoard(state, state.parked) } : {};
}

/** Until the host shows a game, it is the one that the attributes describe. */
function hostsRuling(state: BoardState, hosting: HostOptions['hosting'], shown?: Game): Ruling {
  const latest = shown ?? startOf({ ...setupOf(settingsOf(state)), seed: null, id: randomId() });
  return { ...hosting, latest };
}

function pendingRuling(): Ruling {
  return { latest: startOf({ seats: [{}] }), mySeats: [], forbidsHints: true, isPending: true };
}

/** Takes the host's options, which may give the game a referee or take it away. */
export function configureFor(
  state: BoardState,
  options: HostOptions,
  stored?: Partial<Snapshot>,
): Update {
  const { hosting, hasReferee } = options;
  const before = state.options;
  const isParked = !!(state.parked ?? hosting) || hasReferee;
  const own = forOwnGame(state, (it) => configure(it, options, stored), isParked);
  const next = { ...state, ...own };
  // After unusable options nothing says whose the game was, so it starts from these. A room rules again.
  const isAsBefore = before && isSame([hosting, hasReferee], [before.hosting, before.hasReferee]);
  if (next.refusal || isAsBefore) return own;
  if (!hosting && !hasReferee) return { ...own, ...backToOwnGame(next) };
  const { ruling } = next.match ?? {};
  const shown = ruling?.isOneAttempt || ruling?.isPending ? undefined : ruling?.latest;
  return {
    ...own,
    ...showRuling(next, hosting ? hostsRuling(next, hosting, shown) : pendingRuling()),
  };
}
