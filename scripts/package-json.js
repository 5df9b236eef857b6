/** The project's package.json. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './run.js';

export const packageJson = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
