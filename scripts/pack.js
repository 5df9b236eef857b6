/** Packs the package as it is built now. */

import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './run.js';

/** Writes the tarball into `folder`. Gives npm's account of it, with its `path`. */
export function pack(folder) {
  const command = `npm pack --json --ignore-scripts --pack-destination "${folder}"`;
  const output = execSync(command, { cwd: root, encoding: 'utf8' });
  // Before version 11, npm builds even so, and the build's output comes first.
  const [tarball] = JSON.parse(output.slice(output.search(/^\[$/m)));
  return { ...tarball, path: join(folder, tarball.filename) };
}
