import 'farkle-board/portal';
