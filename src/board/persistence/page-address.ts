/** The page's own address, which a link to the board has added to. */

import { CARRIED } from '../../review/link-fragments.js';

/** Takes the board's part out of the page's address, and leaves the host's query and route as they are. */
export function clearFragment(): void {
  const { hash, href } = location;
  const found = CARRIED.exec(hash);
  if (!found) return;
  const after = hash.slice(found.index + found[0].length);
  // A parameter that followed the board's takes over its sign.
  const rest = hash.slice(0, found.index) + after.replace(/^&/, /^[#?]/.exec(found[0])?.[0] ?? '&');
  history.replaceState(history.state, '', href.split('#')[0] + rest);
}
