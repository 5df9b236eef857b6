import { bestMove } from 'farkle-board/engine';

self.onmessage = async ({ data: position }) => self.postMessage(await bestMove(position));
