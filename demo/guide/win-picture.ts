/** The win table as a picture, and a sample of it as a table. */

import type { Strategy } from 'farkle-board/engine';
import { find, number, pause, percent, showTable } from './page.js';

/** The table is smooth, so chances between these samples a side are interpolated. */
const SAMPLES = 41;
const PIXELS = 600;
const UNIT = 50;

/** A colour for each tenth of the chance, from lost to won. Darker is more certain either way. */
const BANDS = [
  [140, 37, 27],
  [181, 72, 51],
  [212, 118, 85],
  [232, 168, 129],
  [245, 216, 183],
  [216, 229, 190],
  [163, 203, 156],
  [104, 170, 122],
  [54, 132, 91],
  [24, 93, 63],
];

/** The score at a share of the way from 0 to the highest short of the target. */
function scoreAt(strategy: Strategy, share: number): number {
  return Math.round((share * (strategy.rules.target - UNIT)) / UNIT) * UNIT;
}

async function sample(strategy: Strategy): Promise<number[][]> {
  const scores = Array.from({ length: SAMPLES }, (_, index) =>
    scoreAt(strategy, index / (SAMPLES - 1)),
  );
  const rows: number[][] = [];
  for (const theirs of scores) {
    await pause();
    rows.push(scores.map((mine) => strategy.winChance([mine, theirs])));
  }
  return rows;
}

function between(values: number[], share: number): number {
  const place = share * (values.length - 1);
  const index = Math.floor(place);
  return values[index] + (values[index + 1] - values[index]) * (place - index);
}

function paint(canvas: HTMLCanvasElement, rows: number[][]): void {
  const image = new ImageData(PIXELS, PIXELS);
  for (let x = 0; x < PIXELS; x++) {
    const column = rows.map((row) => between(row, x / PIXELS));
    for (let y = 0; y < PIXELS; y++) {
      const band = Math.min(
        Math.floor(between(column, y / PIXELS) * BANDS.length),
        BANDS.length - 1,
      );
      const offset = 4 * ((PIXELS - 1 - y) * PIXELS + x);
      image.data.set(BANDS[band], offset);
      image.data[offset + 3] = 255;
    }
  }
  canvas.width = canvas.height = PIXELS;
  canvas.getContext('2d')?.putImageData(image, 0, 0);
}

export async function showWinTable(strategy: Strategy): Promise<void> {
  const scores = [0, 0.25, 0.5, 0.75, 0.9].map((share) => share * strategy.rules.target);
  const rows = scores
    .toReversed()
    .map((theirs) => [
      number(theirs),
      ...scores.map((mine) => percent(strategy.winChance([mine, theirs]), 0)),
    ]);
  showTable('chances', ['You\u00a0→ They\u00a0↓', ...scores.map((score) => number(score))], rows);

  const canvas = find<HTMLCanvasElement>('.picture canvas');
  paint(canvas, await sample(strategy));
  canvas.addEventListener('pointermove', ({ offsetX, offsetY }) => {
    const shares = [offsetX / canvas.clientWidth, 1 - offsetY / canvas.clientHeight];
    const [mine, theirs] = shares.map((share) =>
      scoreAt(strategy, Math.min(1, Math.max(0, share))),
    );
    const chance = percent(strategy.winChance([mine, theirs]));
    find('.picture output').textContent =
      `At ${number(mine)} to ${number(theirs)}, you win ${chance} of games.`;
  });
}
