/** Fills the guide in, from top to bottom. */

import { loadStrategy } from 'farkle-board/engine';
import { startCalculator } from './calculator.js';
import { startCard } from './card.js';
import { showLadder, showOdds, showStrategy, showVariants } from './figures.js';
import { find } from './page.js';
import { showWinTable } from './win-picture.js';

try {
  showOdds();
  startCalculator();
  startCard();
  await Promise.all([showVariants(), showLadder()]);
  const strategy = await loadStrategy();
  showStrategy(strategy);
  await showWinTable(strategy);
} catch (error) {
  find('#failure').textContent = `Some figures could not be worked out: ${String(error)}`;
}
