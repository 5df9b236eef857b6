/** What lies on the lid, and where. Lengths are in dice, from the middle of the circle. */

import type { Cup } from '../../game/cup.js';
import { fingerprint } from '../../game/dice.js';
import { eventOf, takenOverIn, turnEndOf } from '../../game/events.js';
import type { GameState, PlayedKeep, TurnEnd } from '../../game/game.js';
import { penaltyFarkle } from '../../game/rules.js';
import { without, placesOf } from '../../game/scoring.js';
import { placeOf, replaced } from '../../game/seating.js';
import { isPersonsSeat } from '../session/deciders.js';
import type { Match } from '../session/match.js';
import { type Selection } from '../session/selection.js';

/** A turn as the lid shows it. One that has ended stays until the next roll. */
export interface Scene {
  /** Differs from roll to roll, and decides how the dice land. */
  key: string;
  /** Whether the dice are thrown from the far side, as a computer's are. */
  far: boolean;
  roll: readonly number[];
  /** The dice of the seat that rolled, and the index among them of each die of the roll, unless all are in it. */
  cup?: Cup;
  thrown?: readonly number[];
  selected: Selection;
  /** The keeps from the turn's earlier rolls. */
  kept: readonly PlayedKeep[];
  /** The points that the turn took over. */
  taken: number;
  /** The dice that the roll can add to. */
  openSet: readonly number[];
  end?: TurnEnd;
  /** Whether the circle is cleared for the result. */
  isCleared: boolean;
}

export interface Spot {
  x: number;
  y: number;
  /** In degrees. */
  turn: number;
  /** On the shelf, `x` counts its places from the middle. */
  isShelved?: boolean;
}

export interface Layout {
  roll: Spot[];
  /** The keeps since the last hot dice. */
  kept: { keep: PlayedKeep; spots: Spot[] }[];
  /** What the keeps before those are worth, with any points that were taken over. */
  subtotal: number;
}

/** What the chalk shows while a farkle or an instant win is in the air, so as not to give it away. */
export function beforeLanding(game: GameState): GameState {
  const { scores, farkles, turnCount } = game;
  const end = turnEndOf(game);
  const win = eventOf(game, 'instantWin');
  if (win) {
    const taken = eventOf(game, 'takeOver')?.points ?? 0;
    const turnPoints = win.kept.reduce((sum, keep) => sum + keep.points, taken);
    return { ...game, turnPoints, turnCount: turnCount - 1, winner: null };
  }
  if (!end) return game;
  const { seat, points, penalty } = end;
  return {
    ...game,
    turn: seat,
    turnPoints: points,
    turnCount: turnCount - 1,
    round: game.round - Number(game.winner === null && !placeOf(game)),
    winner: null,
    scores: replaced(scores, seat, scores[seat] + penalty),
    farkles: replaced(farkles, seat, (farkles[seat] || penaltyFarkle(game.setup.rules)) - 1),
  };
}

export function sceneOf(
  { game, selected, openSet = game.openSet }: Match,
  isCleared = false,
): Scene {
  const end = turnEndOf(game);
  const win = eventOf(game, 'instantWin');
  const { roll, kept } = end ?? win ?? game;
  const standing = win && isCleared ? [...win.roll.keys()] : selected;
  const banked = end?.type === 'bank' ? kept.at(-1) : undefined;
  return {
    key: `${game.id} ${game.rollCount} ${roll?.join('')}`,
    far: !isPersonsSeat(game.setup, end?.seat ?? game.turn),
    roll: roll ?? [],
    cup: game.seats[(end ?? win)?.seat ?? game.turn].cup,
    thrown: (end ?? game).thrown,
    selected: end ? placesOf(end.roll, banked?.dice ?? [], selected) : standing,
    kept: banked ? kept.slice(0, -1) : kept,
    taken: takenOverIn(game),
    openSet,
    end,
    isCleared,
  };
}

/** Landing places in reading order, far enough apart that jittered dice never touch. */
const SLOTS = [
  [-0.66, -1.11],
  [0.66, -1.11],
  [-1.32, 0],
  [0, 0],
  [1.32, 0],
  [-0.66, 1.11],
  [0.66, 1.11],
];
const JITTER = { x: 0.09, y: 0.05, turn: 26 };
const SHELF_PLACES = 6;

/** Scatter is only for looks, and comes from dice that are on view: it tells nothing of the seed. */
function scatter({ key, roll }: Scene): Spot[] {
  const spots = SLOTS.map(([x, y], slot) => {
    const digits = fingerprint(`${key} ${slot}`);
    const noise = (index: number): number => parseInt(digits.slice(index, index + 2), 16) / 128 - 1;
    const turn = noise(4) * JITTER.turn;
    return { x: x + noise(0) * JITTER.x, y: y + noise(2) * JITTER.y, turn, rank: noise(6) };
  });
  const used = [...spots].sort((a, b) => a.rank - b.rank).slice(0, roll.length);
  return spots.filter((spot) => used.includes(spot));
}

/**
 * Each die of a roll has a place of its own on the shelf, so that none slides under a finger when
 * another leaves. Those in `scoring` come first, by face.
 */
export function layOut(scene: Scene, scoring: readonly number[]): Layout {
  const folded = scene.kept.findLastIndex((keep) => keep.hotDice) + 1;
  let x = -(SHELF_PLACES + 1) / 2;
  const nextOnShelf = (): Spot => ({ x: ++x, y: 0, turn: 0, isShelved: true });
  const own = scene.kept.slice(folded);
  // An open set that was taken over stands on the shelf too.
  const dice = without(
    scene.openSet,
    own.flatMap((keep) => keep.dice),
  );
  const keeps: PlayedKeep[] = dice.length
    ? [{ dice, points: scene.taken, hotDice: false }, ...own]
    : own;
  const kept = keeps.map((keep) => ({ keep, spots: keep.dice.map(nextOnShelf) }));

  const roll = scatter(scene);
  const first = scene.end
    ? scene.selected
    : [...roll.keys()].filter((place) => scoring.includes(scene.roll[place]));
  const inOrder = [...first].sort((a, b) => scene.roll[a] - scene.roll[b]);
  for (const place of new Set([...inOrder, ...roll.keys()])) {
    const spot = nextOnShelf();
    if (scene.isCleared || scene.selected.includes(place)) roll[place] = spot;
  }
  const subtotal = scene.kept
    .slice(0, folded)
    .reduce((sum, keep) => sum + keep.points, scene.taken);
  return { roll, kept, subtotal };
}
