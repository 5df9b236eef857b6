import 'farkle-board';
