/** How the review grades the five levels, and how long it takes. */

import type { Game, MoveGrade, Rung } from '../src/engine.js';
import { engine } from './built.js';
import { percent, printHead, printRow, quantile } from './report.js';

const GAMES = 200;
const RUNGS: Rung[] = ['beginner', 'easy', 'medium', 'hard', 'expert'];
const GRADES: MoveGrade[] = ['best', 'slip', 'mistake', 'blunder'];

async function play(levels: Rung[], index: number): Promise<Game> {
  let game = engine.createGame({ seed: `grades ${index}`, first: index % 2 });
  while (game.winner === null) {
    const position = engine.positionOf(game);
    const move = position && (await engine.chooseMove(levels[game.turn], position));
    game = engine.act(game, move ?? { action: 'roll' });
  }
  return game;
}

function shareOf<Item>(items: Item[], wanted: Item): string {
  return percent(items.filter((item) => item === wanted).length / items.length, 0);
}

export async function run(): Promise<void> {
  const times: number[] = [];
  printHead('Level', ...GRADES, 'Median cost of a game', 'Games graded as this level');
  for (const rung of RUNGS) {
    const grades: MoveGrade[] = [];
    const seats = [];
    for (let index = 0; index < GAMES; index++) {
      const game = await play([rung, RUNGS[index % RUNGS.length]], index);
      const started = performance.now();
      const review = await engine.reviewGame(game);
      times.push(performance.now() - started);
      seats.push(review.seats[0]);
      for (const step of review.steps)
        if (step.type === 'move' && !step.seat) grades.push(step.grade);
    }
    const cost = quantile(
      seats.map((seat) => seat.cost),
      0.5,
    );
    const own = shareOf(
      seats.map((seat) => seat.playedLike),
      rung,
    );
    printRow(rung, ...GRADES.map((grade) => shareOf(grades, grade)), percent(cost), own);
  }
  const [median, slow] = [0.5, 0.99].map((share) => quantile(times, share).toFixed(0));
  console.log(
    `\nA review takes ${median} ms at the median, and ${slow} ms at the 99th percentile.`,
  );
}
