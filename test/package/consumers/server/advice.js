import { bestMove } from 'farkle-board/engine';

const position = { scores: [3100, 2350], dice: [1, 1, 2, 3, 5, 6] };
console.log(JSON.stringify({ position, move: await bestMove(position) }));
