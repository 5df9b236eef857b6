/** Runs the project's tools. Uses only Node itself, since it may have to install the rest. */

import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Runs a shell command in the project's folder, and says whether it succeeded. */
export function attempt(command, env) {
  const PATH = [join(root, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  const options = { cwd: root, shell: true, env: { ...process.env, PATH, ...env } };
  return spawnSync(command, { ...options, stdio: 'inherit' }).status === 0;
}

/** Runs a shell command, and ends this process if it fails. */
export function run(command, env) {
  if (attempt(command, env)) return;
  console.error(`Failed: ${command}`);
  process.exit(1);
}

/** Installs the dependencies when they are missing or older than the lockfile, and builds. */
export function installAndBuild() {
  const installed = join(root, 'node_modules', '.package-lock.json');
  const current =
    existsSync(join(root, 'node_modules', 'typescript')) &&
    existsSync(installed) &&
    statSync(installed).mtimeMs >= statSync(join(root, 'package-lock.json')).mtimeMs;
  if (!current) run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  run('node scripts/build.js');
}
