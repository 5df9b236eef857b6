/** The bundled tables: each file's name, and its rules. */

import { resolveRules } from '../src/game/resolve-rules.js';
import { PRESET_NAMES, type Rules } from '../src/game/rules.js';
import { tableRules, withoutPenalty } from '../src/solver/duel/win-table.js';

export const BUNDLED = new Map<string, Rules>(
  PRESET_NAMES.flatMap((preset): [string, Rules][] => {
    const rules = tableRules(resolveRules(preset));
    const own: [string, Rules] = [preset, rules];
    return rules.farklePenalty ? [own, [`${preset}-no-penalty`, withoutPenalty(rules)]] : [own];
  }),
);
