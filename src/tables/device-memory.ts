/** Whether a solve fits this device. A browser kills a page that takes too much, and the game with it. */

import { FarkleError } from '../game/errors.js';
import type { Rules } from '../game/rules.js';
import { nodeModule } from '../platform/node-module.js';
import { solveSize } from '../solver/duel/solve-size.js';

const ON_A_PHONE = 256e6;
const ON_A_COMPUTER = 1000e6;
/** Of the memory that the device has, where the browser tells that. */
const SHARE = 1 / 8;

function allowedBytes(): number {
  if (nodeModule('node:os')) return Infinity;
  const isPhone = globalThis.matchMedia?.('(pointer: coarse)').matches;
  const { deviceMemory = Infinity } = (globalThis.navigator ?? {}) as { deviceMemory?: number };
  return Math.min(isPhone ? ON_A_PHONE : ON_A_COMPUTER, SHARE * deviceMemory * 1e9);
}

export function checkFitsDevice(rules: Rules): void {
  const allowed = allowedBytes();
  if (allowed === Infinity || solveSize(rules).peakBytes <= allowed) return;
  const [needs, has] = [solveSize(rules).peakBytes, allowed].map((bytes) =>
    Math.round(bytes / 1e6),
  );
  const message = `solving these rules takes about ${needs} MB, and this device is allowed ${has} MB`;
  throw new FarkleError('table-too-large', message);
}
