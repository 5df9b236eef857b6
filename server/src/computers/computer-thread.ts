/** A thread that thinks for computer players. It is shown positions, and never a room. */

import {
  chooseMove,
  type LevelName,
  loadStrategy,
  type Move,
  type Position,
  type Rules,
} from '../../../src/server-entry.js';

export type Question = { solve: Rules } | { level: LevelName; position: Position };

export default async function think(question: Question): Promise<Move | null> {
  if ('position' in question) return chooseMove(question.level, question.position);
  await loadStrategy({ rules: question.solve });
  return null;
}
