/** A game that belongs to the host, a room or the daily challenge. The board shows it, and asks for each change. */

import { type Game, startOf } from '../../game/game.js';
import { DAILY_SETUP, randomId } from '../../game/setup.js';
import { leadOver, type Lender, type Match, matchOf, NO_NOTES } from './match.js';
import { catchUp } from './moves.js';
import { carryingOn } from './pacer.js';
import { configure, putting } from './set-up.js';
import { type HostOptions, isSame, setupOf } from './settings.js';
import { type BoardState, type Kept, settingsOf, type Update } from './state.js';

/** With more actions than this to show, as after an absence, the pauses are left out. */
const MOST_PACED = 24;

/** What a change to the board's own game comes to. Behind a host's game, nothing of it shows. */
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

/** Takes the place of the game on the board, as a resume. It is no result of the player's. */
export function replacing(state: BoardState, game: Game, lender?: Lender): Update {
  const notes = { ...NO_NOTES, unrated: true, ended: game.winner !== null };
  const parked = lender && { parked: state.parked ?? state.match };
  return { ...parked, ...putting(state, matchOf(game, notes, [], lender)) };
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

/** Shows the lender's latest game. Showing the same again answers a request with no. */
export function lending(state: BoardState, lender: Lender): Update {
  const { match: old, phase } = state;
  const { id, setup } = lender.latest;
  const lead = old?.lender ? leadOfShown(old, lender.latest) : -1;
  if (!old || lead < 0) return replacing(state, lender.latest, lender);
  const { deciders } = matchOf(old.game, old.notes, [], lender);
  const game = id === old.game.id ? old.game : { ...old.game, id, setup };
  const match = { ...old, game, lender, deciders, request: undefined };
  const next = { ...state, match, hurrying: state.hurrying || lead > MOST_PACED };
  const { hurrying } = next;
  if (phase !== 'ready' && phase !== 'asking') return { match, hurrying };
  return { match, hurrying, ...(lead ? catchUp(next) : carryingOn(next)) };
}

/** Back to the board's own game. */
export function returning(state: BoardState): Update {
  return state.parked ? { parked: undefined, ...putting(state, state.parked) } : {};
}

/** Takes the host's options. Where a game is to be lent, they set one up until it comes. */
export function configureFor(
  state: BoardState,
  options: HostOptions,
  stored?: Partial<Kept>,
): Update {
  const { hosting, daily } = options;
  const before = state.options;
  const isParked = !!(state.parked ?? hosting);
  const own = forOwnGame(state, (it) => configure(it, options, stored), isParked);
  const next = { ...state, ...own };
  if (next.refusal || isSame([hosting, daily], [before?.hosting, before?.daily])) return own;
  if (!hosting) return { ...own, ...returning(next) };
  const shown = daily || before?.daily ? undefined : next.match?.lender?.latest;
  const latest =
    shown ??
    startOf({ ...(daily ? DAILY_SETUP : setupOf(settingsOf(next))), seed: null, id: randomId() });
  return { ...own, ...lending(next, { ...hosting, latest }) };
}
