/** The board's own keys work on a puzzle too. */

import type { Move } from '../../../game/position.js';

const ACTIONS: Partial<Record<string, Move['action']>> = { r: 'roll', b: 'bank' };

interface Pressed {
  pressFace(face: number): void;
  answer(action: Move['action']): void;
}

/** Says whether the key was one of the puzzle's. */
export function pressLessonKey(symbol: string, event: KeyboardEvent, controls: Pressed): boolean {
  const isTyping = (event.target as Element).matches('textarea, input');
  if (isTyping || !/^[1-6rb]$/.test(symbol)) return false;
  event.preventDefault();
  if (event.repeat) return true;
  const action = ACTIONS[symbol];
  if (action) {
    // The focus passes from the button to the one that takes its place.
    const root = event.currentTarget as ShadowRoot;
    root.querySelector<HTMLElement>(`.lesson-moves [name=${action}]`)?.focus();
    controls.answer(action);
  } else controls.pressFace(Number(symbol));
  return true;
}
