/** A backup code as a file: out of the page, and into it. */

import { LONGEST_CODE } from './backup-code.js';
import { download } from './download.js';
import { PortalError } from './errors.js';

/** Gives the file's name. */
export function saveCodeFile(code: string): string {
  const now = new Date();
  const date = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const name = `games-${date.map((part) => `${part}`.padStart(2, '0')).join('-')}.txt`;
  return download(name, 'text/plain', `${code}\n`);
}

export async function readCodeFile(file: File): Promise<string> {
  if (file.size > LONGEST_CODE) {
    throw new PortalError('too-large', `a backup file may have up to ${LONGEST_CODE} bytes`);
  }
  try {
    return await file.text();
  } catch (cause) {
    throw new PortalError('not-a-backup', `${file.name} cannot be read`, { cause });
  }
}
