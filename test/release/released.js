/** What version 1.0.0 published. The files in that folder never change. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const RELEASE = join(import.meta.dirname, '1.0.0');

export const releasedJson = (path) => JSON.parse(readFileSync(join(RELEASE, path), 'utf8'));

/** The released names that `present` lacks. */
export const missing = (released, present) => released.filter((name) => !present.includes(name));
