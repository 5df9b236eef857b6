/** Where the presets' tables lie. Those with a penalty are in penalty-files.ts, which loads later. */

import { PRESET_NAMES, type PresetName, PRESETS, type Rules, STANDARD } from '../game/rules.js';
import { tableKey } from '../solver/win-table.js';

/** Each URL is spelt out, because that is the form in which bundlers notice an asset. */
const LOCATIONS: Partial<Record<PresetName, () => URL>> = {
  standard: () => new URL('../../table/standard.bin', import.meta.url),
  doubling: () => new URL('../../table/doubling.bin', import.meta.url),
  boxed: () => new URL('../../table/boxed.bin', import.meta.url),
  tavern: () => new URL('../../table/tavern.bin', import.meta.url),
  greed: () => new URL('../../table/greed.bin', import.meta.url),
  simple: () => new URL('../../table/simple.bin', import.meta.url),
};

/** The bundled table's URL, if these rules have one. Throws in a bundle without `import.meta`. */
export function bundledTableUrl(rules: Rules): string | undefined {
  const key = tableKey(rules);
  const preset = PRESET_NAMES.find((name) => tableKey({ ...STANDARD, ...PRESETS[name] }) === key);
  return preset && LOCATIONS[preset]?.().href;
}
