/**
 * The first board used to have `level="expert"` and the default storage key, which is made from the
 * level. Whoever saved a game or a choice there gets that board back. It runs before the board starts.
 */

const SAVED_BOARD = 'game-portal:game:farkle-board:';

function hasOnlyEarlierBoard(): boolean {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(SAVED_BOARD));
    const keys = names.map((name) => name.slice(SAVED_BOARD.length));
    return !keys.includes('home') && keys.some((key) => /^auto:\w+:#classic$/.test(key));
  } catch {
    // The browser blocks storage.
    return false;
  }
}

if (hasOnlyEarlierBoard()) {
  const board = document.getElementById('classic');
  board?.removeAttribute('storage-key');
  board?.setAttribute('level', 'expert');
}
