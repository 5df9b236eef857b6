import 'farkle-board/dist/farkle-board.min.js';
