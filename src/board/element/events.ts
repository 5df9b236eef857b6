/** The events of `<farkle-board>`. They bubble and are composed. */

import { rulesText } from '../../game/describe-rules.js';
import type { ErrorCode } from '../../game/errors.js';
import { eventOf } from '../../game/events.js';
import type { Action, Game } from '../../game/game.js';
import { serializeGame } from '../../game/saved-game.js';
import type { RatedMove } from '../../players/expert.js';
import type { DailyDetail } from '../features/feature.js';
import type { Match } from '../session/match.js';
import { HOST_SETTINGS, isSame, type SettingChanges, type Settings } from '../session/settings.js';
import type { Change, Ending } from '../session/state.js';

/** What every event about a game carries. */
export interface GameDetail {
  /** The game's id. */
  gameId: string;
  /** The index of the seat that the event is about. */
  seat: number;
}

/** The `detail` of each event. */
export interface FarkleEventDetails {
  /** A game is on the board; `seat` is to act. `resumed` if it was under way or over already. */
  'farkle-start': GameDetail & { resumed: boolean };
  /** Dice were rolled, after `keep` was set aside or `takenOver` points were taken over. */
  'farkle-roll': GameDetail & { dice: number[]; keep: number[]; takenOver?: number };
  /** A turn ended with `points` banked. */
  'farkle-bank': GameDetail & { points: number; scores: number[] };
  /** A turn ended in a farkle, which lost `points` and cost `penalty`. */
  'farkle-bust': GameDetail & { points: number; penalty: number; scores: number[] };
  /** A hint was shown. */
  'farkle-hint': GameDetail & { move: RatedMove };
  /**
   * The game ended, and `seat` won. `game` is the serialised game. It fires again, with
   * `corrected`, when a correction changes the winner or the scores.
   */
  'farkle-end': GameDetail & {
    winner: number;
    scores: number[];
    hintsUsed: number;
    game: string;
    corrected?: true;
    /** The id of the room that it was played in, if any. */
    room?: string;
  };
  /** The game changed in any way, also by an undo or a correction. `seat` is to act, or has won. */
  'farkle-change': GameDetail & { scores: number[]; winner: number | null; game: string };
  /** Under `dice="host"`, a person asks for this action, which would be the game's at `index`. */
  'farkle-request': GameDetail & { action: Action; index: number };
  /** Under `dice="host"`, a person asks for another game after this one, which `seat` won. */
  'farkle-rematch': GameDetail;
  /** The daily challenge has its result. Fires once a challenge. */
  'farkle-daily': DailyDetail;
  /** The player changed these settings, each given as its property takes it. */
  'farkle-settings': { changes: SettingChanges };
  /** An attribute could not be used, or something failed to load. */
  'farkle-error': { code: ErrorCode; message: string };
}

/** Each event by its name. */
export type FarkleEventMap = {
  [Name in keyof FarkleEventDetails]: CustomEvent<FarkleEventDetails[Name]>;
};

declare global {
  // The events bubble, so any element, the document and the window can listen for them.
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type
  interface GlobalEventHandlersEventMap extends FarkleEventMap {}
}

export function boardEvent<Name extends keyof FarkleEventDetails>(
  name: Name,
  detail: FarkleEventDetails[Name],
): Event {
  return new CustomEvent(name, { detail, bubbles: true, composed: true });
}

/** The events that tell a page about a change. */
export function eventsOf(match: Match, change: Change): Event[] {
  const { game } = match;
  const { id, turn, winner } = game;
  const events = particularEvents(match, change);
  if (!['start', 'play', 'revise'].includes(change.type)) return events;
  const detail = { gameId: id, seat: winner ?? turn, scores: [...game.scores], winner };
  return [...events, boardEvent('farkle-change', { ...detail, game: serializeGame(game) })];
}

function particularEvents({ game, notes, hint, ruling }: Match, change: Change): Event[] {
  const mover = { gameId: game.id, seat: game.turn };
  if (change.type === 'start') {
    return [boardEvent('farkle-start', { ...mover, resumed: change.resumed })];
  }
  if (change.type === 'askAgain') {
    return [boardEvent('farkle-rematch', { gameId: game.id, seat: game.winner ?? game.turn })];
  }
  if (change.type === 'hint' && hint)
    return [boardEvent('farkle-hint', { ...mover, move: hint.moves[0] })];
  if (change.type !== 'play' && change.type !== 'revise') return [];

  const keep = [...(game.events.find((event) => event.type === 'keep')?.dice ?? [])];
  const taking = eventOf(game, 'takeOver');
  const taken = taking && { takenOver: taking.points };
  return game.events.flatMap((event) => {
    const about = { gameId: game.id, seat: event.seat };
    const scores = [...game.scores];
    if (change.type === 'revise' && event.type !== 'end') return [];
    if (event.type === 'roll') {
      return boardEvent('farkle-roll', { ...about, dice: [...event.dice], keep, ...taken });
    }
    if (event.type === 'bank') {
      return boardEvent('farkle-bank', { ...about, points: event.points, scores });
    }
    if (event.type === 'farkle') {
      const { points, penalty } = event;
      return boardEvent('farkle-bust', { ...about, points, penalty, scores });
    }
    return event.type === 'end' && change.ending
      ? endEvent(game, notes.hints, change.ending, ruling?.room?.id)
      : [];
  });
}

/** What a player has changed, for a page that wants to set its own attributes by it. */
export function settingsEvents(before: Settings, after: Settings): Event[] {
  const changed = HOST_SETTINGS.filter((name) => !isSame(before[name], after[name]));
  const changes = changed.map((name) => [
    name,
    name === 'rules' ? rulesText(after.rules) : structuredClone(after[name]),
  ]);
  const detail = { changes: Object.fromEntries(changes) as SettingChanges };
  return changes.length ? [boardEvent('farkle-settings', detail)] : [];
}

export function endEvent(game: Game, hintsUsed: number, ending: Ending, room?: string): Event {
  const winner = game.winner as number;
  return boardEvent('farkle-end', {
    gameId: game.id,
    seat: winner,
    winner,
    scores: [...game.scores],
    hintsUsed,
    game: serializeGame(game),
    ...(ending === 'corrected' && { corrected: true }),
    ...(room && { room }),
  });
}
