import { firstTurn, turnChance } from './duel.js';
import { sidesChance } from './penalty-duel.js';
import { hasSides, type WinTable } from './win-table.js';

/** The first player's chance of winning, from any table. */
export function firstChance(table: WinTable): number {
  const start = { score: 0, farkles: 0, opened: false };
  const { rules } = table;
  return hasSides(rules)
    ? sidesChance(table, 0, start, start)
    : turnChance(table, firstTurn(rules));
}
