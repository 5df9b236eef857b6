/** The board's shortcuts. A key that the board uses goes no further, so a host's own do not fire. */

import { WILD } from '../../game/checks.js';
import type { Command } from '../session/commands.js';
import type { Button } from '../session/controls.js';

/** Passes a key to the features, and says whether one of them took it. */
type TakesKey = (symbol: string, event: KeyboardEvent) => boolean;

const SHORTCUTS: Partial<Record<string, Button>> = {
  r: 'roll',
  b: 'bankKey',
  t: 'takeOver',
  u: 'undo',
  h: 'hint',
};

/**
 * The letter or digit that a key stands for. Where the layout has none on it, as with Cyrillic
 * letters or AZERTY's top row, the key's place on the keyboard decides.
 */
export function symbolOf({ key, code, shiftKey }: KeyboardEvent): string {
  if (/^[a-z\d]$/i.test(key)) return key.toLowerCase();
  if (/^Digit/.test(code) && !shiftKey) return code.slice(5);
  return /^Key/.test(code) && /^[\p{L}\p{M}]+$/u.test(key) ? code.slice(3).toLowerCase() : '';
}

function shortcutOf(symbol: string, event: KeyboardEvent): Command | undefined {
  const button = SHORTCUTS[symbol];
  // Few rules have a use for T, so it stays the page's unless its button is on the board.
  const root = event.currentTarget as ShadowRoot;
  if (button === 'takeOver' && !root.querySelector('.take-over')) return undefined;
  if (button) return { type: 'press', button };
  if (symbol === 'w' && root.querySelector('.dice [part~=wild]'))
    return { type: 'pressFace', face: WILD };
  return /^[1-6]$/.test(symbol) ? { type: 'pressFace', face: Number(symbol) } : undefined;
}

/** Acts on a key, and says whether it was the board's. */
function handle(
  event: KeyboardEvent,
  send: (command: Command) => void,
  takesKey: TakesKey,
): boolean {
  const { key, repeat } = event;
  const target = event.target as Element;
  const symbol = event.ctrlKey || event.metaKey || event.altKey ? '' : symbolOf(event);
  if (takesKey(symbol, event)) return true;
  if (target.closest('dialog')) {
    if (key !== 'Escape' || event.defaultPrevented || event.isComposing) return true;
    // Left to the browser, one Escape can close a host's dialog around the board as well.
    event.preventDefault();
    send({ type: 'close' });
    return true;
  }
  if (target.closest('input, select')) return key !== 'Escape' && key !== 'Tab';
  const command = shortcutOf(symbol, event);
  // A key that is held down presses once.
  if (command || (repeat && key === 'Enter')) event.preventDefault();
  if (command && !repeat) send(command);
  return !!command || (target.matches('button') && (key === 'Enter' || key === ' '));
}

export function listenToKeys(
  root: ShadowRoot,
  send: (command: Command) => void,
  takesKey: TakesKey,
): void {
  const taken = new Set<string>();
  root.addEventListener('keydown', (event) => {
    const { code } = event as KeyboardEvent;
    // What a host puts in a slot has its own keys.
    const isOwn = root.contains(event.target as Node);
    if (isOwn && handle(event as KeyboardEvent, send, takesKey)) taken.add(code);
    else taken.delete(code);
  });
  for (const type of ['keydown', 'keypress', 'keyup']) {
    root.addEventListener(type, (event) => {
      if (taken.has((event as KeyboardEvent).code)) event.stopPropagation();
    });
  }
}
