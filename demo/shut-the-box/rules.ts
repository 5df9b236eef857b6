/** Shut the Box as a value. The player has one turn at the box, and then the computer has one. */

import { rollDice } from 'farkle-board/engine';

export const TILES: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];

export type Side = 'player' | 'computer';

/** A roll, or the tiles shut to match it. */
export type Action = 'roll' | number[];

export interface Game {
  /** Fixes every roll, so that a reload cannot fish for a better one. */
  readonly seed: string;
  /** All that has been done, in order. */
  readonly actions: readonly Action[];
  /** Each side's open tiles. */
  readonly open: Readonly<Record<Side, readonly number[]>>;
  /** Each side's rolls so far. */
  readonly rolls: Readonly<Record<Side, readonly number[][]>>;
  /** Whose turn it is, or null at the end. */
  readonly turn: Side | null;
  /** The total that the mover has to shut, or null before a roll. */
  readonly due: number | null;
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** Every set of these tiles that adds up to `total`. */
export function waysToShut(open: readonly number[], total: number): number[][] {
  if (total === 0) return [[]];
  return open.flatMap((tile, index) =>
    tile > total
      ? []
      : waysToShut(open.slice(index + 1), total - tile).map((way) => [tile, ...way]),
  );
}

export function newGame(seed: string): Game {
  return {
    seed,
    actions: [],
    open: { player: TILES, computer: TILES },
    rolls: { player: [], computer: [] },
    turn: 'player',
    due: null,
  };
}

function endTurn(game: Game): Game {
  return { ...game, turn: game.turn === 'player' ? 'computer' : null, due: null };
}

function roll(game: Game, side: Side): Game {
  if (game.due !== null) throw new Error('The last roll has not been matched.');
  const dice = rollDice(`${game.seed} ${side}`, game.rolls[side].length, 2);
  const rolls = { ...game.rolls, [side]: [...game.rolls[side], dice] };
  const next = { ...game, rolls, due: sum(dice) };
  return waysToShut(game.open[side], next.due).length > 0 ? next : endTurn(next);
}

function shut(game: Game, side: Side, tiles: number[]): Game {
  const left = game.open[side].filter((tile) => !tiles.includes(tile));
  const allOpen = left.length + tiles.length === game.open[side].length;
  if (!allOpen || sum(tiles) !== game.due) throw new Error('Those tiles do not match the roll.');
  const next = { ...game, open: { ...game.open, [side]: left }, due: null };
  return left.length > 0 ? next : endTurn(next);
}

/** The game after an action. Throws if the action is not allowed. */
export function act(game: Game, action: Action): Game {
  if (!game.turn) throw new Error('The game is over.');
  const next = action === 'roll' ? roll(game, game.turn) : shut(game, game.turn, action);
  return { ...next, actions: [...game.actions, action] };
}

/** How a finished game ended for the player: the smaller total still open wins. */
export function outcomeOf({ open }: Game): 'win' | 'loss' | 'draw' {
  const lead = sum(open.computer) - sum(open.player);
  if (lead === 0) return 'draw';
  return lead > 0 ? 'win' : 'loss';
}
