/** Players' names. They stay text: nothing is escaped, and only what cannot be shown is taken out. */

import { LONGEST_PLAYER_NAME } from '../../../src/server-entry.js';
import { Refused } from '../refusal.js';

/** Controls, halves of a pair, and the marks that would turn the text around a name backwards. */
const UNSHOWABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;
/** These stay in a name, since emoji and some scripts need them, but they make no name. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800\s]/gu;

export function checkName(typed: string): string {
  const spaced = typed.replace(/\s/g, ' ').replace(UNSHOWABLE, '');
  const name = spaced.replace(/ +/g, ' ').trim().normalize();
  if (!likeness(name) || name.length > LONGEST_PLAYER_NAME) {
    throw new Refused('bad-name', { most: LONGEST_PLAYER_NAME });
  }
  return name;
}

/** Equal for names that differ only in case, width or what cannot be seen. */
export function likeness(name: string): string {
  return name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase();
}
