/** The shortest way to name a set of rules. */

import {
  changedOptions,
  PRESET_NAMES,
  type PresetName,
  PRESETS,
  type Rules,
  STANDARD,
} from './rules.js';
import { cupsOf, type GameSetup } from './setup.js';

/** The preset that differs from `rules` in the fewest options, and those options. */
export function nearestPreset(rules: Rules): { preset: PresetName; changes: Partial<Rules> } {
  const size = ({ changes }: { changes: object }): number => Object.keys(changes).length;
  return PRESET_NAMES.map((preset) => ({
    preset,
    changes: changedOptions(rules, { ...STANDARD, ...PRESETS[preset] }),
  })).reduce((nearest, other) => (size(other) < size(nearest) ? other : nearest));
}

/** A preset's name, or else JSON: what the `rules` attribute takes. */
export function rulesText(rules: Rules): string {
  const { preset, changes } = nearestPreset(rules);
  return Object.keys(changes).length ? JSON.stringify({ preset, ...changes }) : preset;
}

/** Such as `boxed` or `boxed, target 5000`. Records are grouped by it, so it must stay as it is. */
export function rulesLabel(rules: Rules): string {
  const { preset, changes } = nearestPreset(rules);
  const bare = (value: unknown): string => JSON.stringify(value).replace(/["[\]{}]/g, '');
  const changed = Object.entries(changes).map(
    ([option, value]) => `${option} ${bare(value).replaceAll(',', '/')}`,
  );
  return [preset, ...changed].join(', ');
}

/** Ends the label of a game in which a seat has a cup. */
export const LOADED_LABEL = 'loaded dice';

/** The label of a game's rules, which sets games with loaded dice apart. */
export function gameLabel({ rules, seats }: GameSetup): string {
  return rulesLabel(rules) + (cupsOf(seats) ? `, ${LOADED_LABEL}` : '');
}
