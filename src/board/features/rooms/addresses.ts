/** A server's address and a room's id, as a host or a link gives them. */

import { fragmentIn, ROOM_FRAGMENT } from '../../../review/link-fragments.js';

export function socketAddress(server: string): string | undefined {
  try {
    const address = new URL(server, location.href).href.replace(/^http/, 'ws');
    return /^wss?:/.test(address) ? address.split('#')[0] : undefined;
  } catch {
    return undefined;
  }
}

/** The id in a link or in the `room` attribute, whatever a chat has put after it. */
export function idIn(text: string): string | undefined {
  return /[0-9a-f]{32}/i.exec(fragmentIn(text) || text)?.[0].toLowerCase();
}

export function isPageInvitation(): boolean {
  return fragmentIn(location.hash).startsWith(ROOM_FRAGMENT);
}
