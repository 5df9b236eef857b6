import type { PresetName } from 'farkle-board/engine';

/** What the board calls each preset in English. */
export const PRESET_TITLES: Record<PresetName, string> = {
  standard: 'Standard',
  doubling: 'Doubling',
  boxed: 'Boxed game',
  additive: 'Additive',
  zilch: 'Zilch',
  tavern: 'Tavern',
  greed: 'Greed',
  simple: 'Simple',
  tenRounds: 'Ten rounds',
};
