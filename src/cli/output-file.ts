/** The file that the command writes: complete, or not there at all. */

import { accessSync, constants, realpathSync, renameSync, rmSync } from 'node:fs';
import { type Stats, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../game/errors.js';

function cannotWrite(path: string, cause: unknown): Error {
  return new Error(`cannot write ${path}: ${messageOf(cause)}`, { cause });
}

/** Checks that `output` may be written, and returns its path with any link followed. */
export function checkOutput(output: string, rulesFile?: Stats): string {
  try {
    const existing = statSync(output, { throwIfNoEntry: false });
    if (existing ? !existing.isFile() : /[/\\]$/.test(output)) throw new Error('it is not a file');
    // Names do not tell: a link, or another letter case, may lead to the same file.
    if (existing && existing.dev === rulesFile?.dev && existing.ino === rulesFile.ino) {
      throw new Error('it is the file of rules');
    }
    const path = existing ? realpathSync(output) : output;
    const folder = dirname(path);
    if (!statSync(folder, { throwIfNoEntry: false }))
      throw new Error(`there is no folder ${folder}`);
    accessSync(folder, constants.W_OK);
    return path;
  } catch (cause) {
    throw cannotWrite(output, cause);
  }
}

/** Writes beside `path` and then renames, so that a full disk leaves an older file as it was. */
export function writeWhole(path: string, bytes: Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, bytes, { flush: true });
    renameSync(draft, path);
  } catch (cause) {
    rmSync(draft, { force: true });
    throw cannotWrite(path, cause);
  }
}
