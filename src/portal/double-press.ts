/**
 * A double press acts once. After a press, a second one in the same spot counts only if it is on a
 * control that was there before and still means the same. Whatever else has come under the finger,
 * in the element or on the page behind it, hears nothing. No button has to be marked for this.
 */

import type { ReactiveController, ReactiveElement } from 'lit';

/** Systems count two presses as a double one within about half a second. */
const DOUBLE_PRESS_MS = 500;
/** How far apart the two taps of a finger may land. */
const SAME_SPOT_PX = 30;

const CONTROLS = 'button, a, input, select, textarea, label, summary';

/** All that a press sends after its `pointerdown` or `keydown`. */
const LATER_EVENTS = [
  ...['touchstart', 'mousedown', 'pointerup', 'touchend', 'mouseup'],
  ...['click', 'dblclick', 'keyup'],
];

type Press = MouseEvent | KeyboardEvent;

function isHeld(event: Event): boolean {
  const { repeat } = event as Partial<KeyboardEvent>;
  return !!repeat;
}

function targetOf(event: Event): Element {
  return event.composedPath()[0] as Element;
}

function controlOf(event: Event): Element {
  const target = targetOf(event);
  return target.closest?.(CONTROLS) ?? target;
}

/**
 * What a control stands for. A template reuses its elements, so one element may become another
 * button: by its name, or by the row of a list that it is in. A toggle's name changes with its
 * state, and what follows a colon is a value, so neither of those makes it another.
 */
function meaningOf(control: Element): string {
  if (control.hasAttribute('aria-pressed')) return '';
  const [name] = (control.getAttribute('aria-label') ?? control.textContent).split(/[:：]/);
  const row = control.matches('button') ? control.closest('li') : null;
  const values = [...(row?.querySelectorAll('input') ?? [])].map(({ value }) => value);
  return JSON.stringify([name, row?.parentElement?.childElementCount, values]);
}

function holds({ left, right, top, bottom }: DOMRect, x: number, y: number): boolean {
  return x >= left && x <= right && y >= top && y <= bottom;
}

/** Notes what is on view before a click acts. The result tells an event whose target is new since. */
function newSinceClick(click: MouseEvent, root: ShadowRoot): (event: Event) => boolean {
  const pressed = controlOf(click);
  const dialog = pressed.closest('dialog');
  const area = root.host.getBoundingClientRect();
  // Behind a dialog, nothing could be pressed.
  const others = (dialog ? [dialog] : [root, root.host]).flatMap((scope: ParentNode) => [
    ...scope.querySelectorAll(CONTROLS),
  ]);
  const before = new Map(
    [pressed, ...others].map((control) => [
      control,
      { box: control.getBoundingClientRect(), meaning: meaningOf(control) },
    ]),
  );
  return (event) => {
    const control = controlOf(event);
    const known = before.get(control);
    if (known) {
      const { x, y, width, height } = control.getBoundingClientRect();
      const hasStayed = holds(known.box, x + width / 2, y + height / 2);
      return !hasStayed || known.meaning !== meaningOf(control);
    }
    if (dialog || event.composedPath().includes(root)) return true;
    // The page beside the element was there all along, unlike what the element has uncovered.
    const { clientX, clientY } = event as MouseEvent;
    return holds(area, clientX, clientY);
  };
}

/** The same for a key, whose second press goes wherever the first has sent the focus. */
function newSinceKey(key: KeyboardEvent): (event: Event) => boolean {
  const pressed = controlOf(key);
  const meaning = meaningOf(pressed);
  return (event) => {
    return (
      (isHeld(event) && pressed.matches('button')) ||
      controlOf(event) !== pressed ||
      meaningOf(pressed) !== meaning
    );
  };
}

function isSameSpot(first: Press, next: Press): boolean {
  if ('key' in first || 'key' in next)
    return 'key' in first && 'key' in next && first.key === next.key;
  return Math.hypot(next.clientX - first.clientX, next.clientY - first.clientY) <= SAME_SPOT_PX;
}

function swallow(event: Event): void {
  event.stopImmediatePropagation();
  // A finger that goes down may still scroll the page.
  if (event.cancelable && !/^pointer|^touchstart/.test(event.type)) event.preventDefault();
}

export class DoublePressGuard implements ReactiveController {
  /** Ends the watch that follows a press. Time is read from the events, so no timer runs. */
  #watch?: AbortController;
  readonly #host: ReactiveElement;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ['click', 'keydown']) {
      this.#host.renderRoot.addEventListener(type, this.#pressed, true);
    }
  }

  hostDisconnected(): void {
    this.#watch?.abort();
  }

  readonly #pressed = (event: Event): void => {
    const root = event.currentTarget as ShadowRoot;
    const press = event as Press;
    // A click that a key or a script made has a `detail` of 0, and no place.
    const isPress = 'key' in press ? press.key === 'Enter' || press.key === ' ' : press.detail > 0;
    if (!isPress || !press.view || !root.contains(targetOf(press))) return;
    this.#watch?.abort();
    // Someone who presses until a button is ready means the press that finds it ready.
    if (controlOf(press).matches('[aria-disabled=true]')) return;
    this.#follow(press, 'key' in press ? newSinceKey(press) : newSinceClick(press, root));
  };

  /** Listens ahead of the whole page, until the player does anything but press there again. */
  #follow(first: Press, isNew: (event: Event) => boolean): void {
    const watch = (this.#watch = new AbortController());
    let second: 'awaited' | 'allowed' | 'swallowed' = 'awaited';
    const listen = (type: string, listener: (event: Press) => void): void =>
      first.view?.addEventListener(type, listener as EventListener, {
        capture: true,
        passive: type === 'touchstart',
        signal: watch.signal,
      });
    // A panel that loads late may appear between a finger's going down and its click.
    const judge = (event: Press): void => {
      if (second === 'allowed' && event.type !== 'keyup' && isNew(event)) second = 'swallowed';
      if (second === 'swallowed') swallow(event);
    };
    const begin = (event: Press): void => {
      const isSoon = event.timeStamp - first.timeStamp < DOUBLE_PRESS_MS;
      if (!isSameSpot(first, event) || !(isSoon || isHeld(event))) return watch.abort();
      second = 'allowed';
      judge(event);
    };
    listen('pointerdown', begin);
    listen('keydown', begin);
    for (const type of LATER_EVENTS) listen(type, judge);
    // A pointer that has left the spot comes back on purpose.
    if (!('key' in first))
      listen('pointermove', (event) => isSameSpot(first, event) || watch.abort());
  }
}
