/** Reads what a game's latest action brought about. */

import type { GameEvent, GameState, TurnEnd } from './game.js';
import type { Rules } from './rules.js';
import { includesDice, keepsOf } from './scoring.js';

export function turnEndOf({ events }: Pick<GameState, 'events'>): TurnEnd | undefined {
  return events.find((event): event is TurnEnd => event.type === 'bank' || event.type === 'farkle');
}

/** What the latest action brought about of one kind. */
export function eventOf<Type extends GameEvent['type']>(
  { events }: Pick<GameState, 'events'>,
  type: Type,
): (GameEvent & { type: Type }) | undefined {
  return events.find((event): event is GameEvent & { type: Type } => event.type === type);
}

/** The part of a turn's points that was taken over. A turn that was entered whole tells nothing. */
export function takenOverIn(game: GameState): number {
  const end = turnEndOf(game);
  const { points, kept } = end ?? { kept: game.kept, points: game.turnPoints };
  if (end && !kept.length && !eventOf(game, 'takeOver')) return 0;
  return kept.reduce((rest, keep) => rest - keep.points, points);
}

/** The rule that made a farkle of a roll which would otherwise score. */
export function farkleCause(
  { type, roll }: TurnEnd,
  rules: Rules,
  openSet?: readonly number[],
): 'spoiled' | 'overshot' | undefined {
  if (type === 'bank') return undefined;
  if (rules.toxicTwos && includesDice(roll, [2, 2, 2, 2])) return 'spoiled';
  return keepsOf(roll, rules, openSet).length ? 'overshot' : undefined;
}
