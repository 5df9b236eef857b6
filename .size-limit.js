import { readdirSync } from 'node:fs';
import { bundledExports, eagerFiles } from './scripts/eager-code.js';

const SCORING = ['score', 'legalKeeps', 'farkleOdds'];
const WITH_PENALTY = ['additive.bin', 'zilch.bin', 'tenRounds.bin'];

export default [
  {
    name: 'All that it takes to play, save, resume and record against any level but Expert',
    path: eagerFiles('dist/farkle-board.min.js'),
    limit: '68 kB',
  },
  {
    name: 'score, legalKeeps and farkleOdds, tree-shaken',
    path: eagerFiles(await bundledExports('scoring', SCORING)),
    limit: '7 kB',
  },
  {
    name: 'Those and bestMove, without lazy parts',
    path: eagerFiles(await bundledExports('best-move', [...SCORING, 'bestMove'])),
    limit: '19 kB',
  },
  ...readdirSync('dist/table').map((file) => ({
    name: `${file}, on disk`,
    path: `dist/table/${file}`,
    brotli: false,
    limit: WITH_PENALTY.includes(file) ? '200 kB' : '24 kB',
  })),
];
