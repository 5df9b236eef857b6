/** The table from game to game: who sits at it, and who rolls first. */

import type { Game } from '../../../game/game.js';
import { seatAfter, seatsFrom } from '../../../game/seating.js';
import { DEFAULTS, isSame, type Player, type Settings } from '../../session/settings.js';
import { type BoardState, settingsOf } from '../../session/state.js';

/** Whether the host has said who plays, so that there is nothing to set up. */
export function isSeatedByHost({ options }: BoardState): boolean {
  return (
    !!options &&
    (options.locked.includes('players') || !isSame(options.settings.players, DEFAULTS.players))
  );
}

/** The seats as the set-up offers them. The default opponent is a person here, also once it has a name. */
export function proposedPlayers(state: BoardState): Player[] {
  const { players } = settingsOf(state);
  if (isSeatedByHost(state)) return players;
  const isDefault = players.length === 2 && !players[0].level && players[1].level === 'computer';
  return isDefault ? players.map(({ name }) => (name ? { name } : {})) : players;
}

/** The next game has those who are still here. Once this one is over, the first roll passes on. */
function nextTable(game: Game): Pick<Settings, 'players' | 'firstPlayer'> {
  const staying = seatsFrom(game, 0);
  const began = game.setup.first;
  const first = game.winner === null ? seatsFrom(game, began)[0] : seatAfter(game, began);
  const players = staying.map((seat): Player => {
    const { name, level } = game.seats[seat];
    return { ...(name && { name }), ...(level && { level }) };
  });
  return { players, firstPlayer: staying.indexOf(first) + 1 };
}

/** Whether the step from one game to the other changes the table of the next. */
export function changesTable(before: Game, after: Game): boolean {
  return !isSame(nextTable(before), nextTable(after));
}

/** Carries a change at the table into the next game's settings. */
export function tableChoices(before: Game, after: Game): Partial<Settings> {
  const [old, { players, firstPlayer }] = [before, after].map(nextTable);
  return { firstPlayer, ...(!isSame(old.players, players) && { players }) };
}
