/** The options that every call for advice takes. */

import { checkBoolean, checkObject } from '../game/checks.js';
import type { Cups } from '../game/cup.js';
import { refuse } from '../game/errors.js';
import type { RulesInput } from '../game/rules.js';
import type { Watch } from '../tables/watch.js';

/** Which rules to play, and how to get their win table. */
export interface Options extends Watch {
  /** Default: the position's rules, or else `standard`. */
  rules?: RulesInput;
  /** Each player's dice, the mover's first, with `null` for fair ones. A position's own `cups` come before these. */
  cups?: Cups;
  /** The table's URL, or in Node its path. Default: the bundled table, or a solve on this device. */
  tableUrl?: string | URL;
  /** Under a penalty and a target, wait for the exact table even where it has to be solved. Default: an estimate then. */
  exact?: boolean;
}

const CODE = 'invalid-argument';

/** `others` are the names of any further options, which the caller checks. */
export function checkOptions(options: unknown, others: readonly string[] = []): Options {
  const fields = [...others, 'rules', 'cups', 'tableUrl', 'signal', 'onProgress', 'exact'];
  const {
    tableUrl,
    signal,
    onProgress,
    exact = false,
  } = checkObject(CODE, 'options', options, fields);
  if (tableUrl !== undefined && typeof tableUrl !== 'string' && !(tableUrl instanceof URL)) {
    refuse(CODE, 'tableUrl', 'a string or a URL', tableUrl);
  }
  if (signal !== undefined && !(signal instanceof AbortSignal)) {
    refuse(CODE, 'signal', 'an AbortSignal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    refuse(CODE, 'onProgress', 'a function', onProgress);
  }
  checkBoolean(CODE, 'exact', exact);
  return options as Options;
}
