/** Scores and a roll in, every move ranked out. */

import { type Position, PRESET_NAMES, type PresetName, rankMoves } from 'farkle-board/engine';
import { moveText } from './figures.js';
import { find, number, percent, showTable } from './page.js';

const HEADERS = ['Move', 'Turn points', 'Wins', 'Cost'];

/** What the form calls the engine's fields. */
const FIELD_NAMES = {
  'scores[0]': 'Your score',
  'scores[1]': 'Their score',
  turnPoints: 'Turn points',
};

function readPosition(form: HTMLFormElement): Position {
  const typed = (name: string): string =>
    (new FormData(form).get(name) as string).normalize('NFKC');
  const points = (name: string): number => Number(typed(name).replace(/[\s,]/g, ''));
  return {
    scores: [points('mine'), points('theirs')],
    turnPoints: points('turn'),
    dice: Array.from(typed('roll').replace(/[\s,;-]/g, ''), Number),
    rules: typed('rules') as PresetName,
  };
}

function inPlainWords(error: unknown): string {
  const message = (error as Error).message
    .replace(/^dice\[\d+\]/, 'Each die')
    .replace(/^dice/, 'The roll');
  const field = Object.entries(FIELD_NAMES).find(([name]) => message.startsWith(name));
  return `${field ? message.replace(...field) : message}.`;
}

async function answer(position: Position): Promise<{ verdict: string; rows: string[][] }> {
  const moves = await rankMoves(position);
  const best = moves.at(0);
  if (!best) return { verdict: 'That roll is a farkle.', rows: [] };
  const rows = moves.map((move) => [
    moveText(move),
    number((position.turnPoints ?? 0) + move.points),
    percent(move.winChance, 2),
    move === best ? 'best' : percent(Math.max(0, best.winChance - move.winChance), 2),
  ]);
  return { verdict: `${moveText(best)}${best.exact ? '' : ' (an estimate)'}.`, rows };
}

export function startCalculator(): void {
  const form = find<HTMLFormElement>('.calculator');
  find('.calculator select').append(...PRESET_NAMES.map((name) => new Option(name)));
  let latest: Position;
  const update = async (): Promise<void> => {
    const position = (latest = readPosition(form));
    const { verdict, rows } = await answer(position).catch((error: unknown) => ({
      verdict: inPlainWords(error),
      rows: [],
    }));
    if (position !== latest) return;
    find('#verdict').textContent = verdict;
    showTable('moves', HEADERS, rows);
  };
  form.addEventListener('input', () => void update());
  form.addEventListener('submit', (event) => event.preventDefault());
  void update();
}
