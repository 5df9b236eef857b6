/** What a link to a board carries, and how that is found in an address. */

/** Each of these starts the end of a link, and is followed by a code or a room's id. */
export const REPLAY_FRAGMENT = '#farkle-replay=';
export const RULES_FRAGMENT = '#farkle-rules=';
export const PRACTICE_FRAGMENT = '#farkle-practice=';
export const ROOM_FRAGMENT = '#farkle-room=';

/**
 * The board's part of a link follows the `#`, or is a parameter of the host's hash route. Messengers
 * and routers may have escaped the signs around its name, once or twice.
 */
export const CARRIED =
  /(?:[#?&]|%(?:25)?(?:23|3f|26))farkle-(replay|rules|practice|room)(?:=|%(?:25)?3d)([^#&]*)/i;

/** The board's part of an address or of any text, spelt as a plain fragment. Empty if there is none. */
export function fragmentIn(text: string): string {
  const [, kind, code] = CARRIED.exec(text) ?? [];
  return kind ? `#farkle-${kind.toLowerCase()}=${code}` : '';
}
