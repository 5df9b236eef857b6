/** Finds and presses a page's controls by role and name, from Node, with the real mouse. */

import { setTimeout as pause } from 'node:timers/promises';

const PATIENCE_MS = 60_000;
const POLL_MS = 25;

/** Gives the first truthy answer. It asks from Node, since a page's policy may forbid `eval`. */
export async function until(what, ask) {
  for (const start = Date.now(); Date.now() - start < PATIENCE_MS; await pause(POLL_MS)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Runs in a page: the first available button, in any shadow root, whose name matches. */
export function findButton(pattern) {
  const within = (root) =>
    [...root.querySelectorAll('*')].flatMap((element) => [
      element,
      ...(element.shadowRoot ? within(element.shadowRoot) : []),
    ]);
  const nameOf = (button) => button.ariaLabel ?? button.textContent.replace(/\s+/g, ' ').trim();
  const found = within(document).find(
    (element) =>
      element.matches('button:enabled:not([aria-disabled=true])') &&
      element.checkVisibility() &&
      new RegExp(pattern).test(nameOf(element)),
  );
  // A die on its way is no target yet.
  return found?.getAnimations().some(({ playState }) => playState === 'running')
    ? null
    : (found ?? null);
}

/** Waits for the button in a page or frame. */
export function button(page, name) {
  return until(`a button named ${name}`, async () =>
    (await page.evaluateHandle(findButton, name.source)).asElement(),
  );
}

export async function press(page, name) {
  const handle = await button(page, name);
  await handle.click();
  await handle.dispose();
}

/** Runs in a page: the text that its first board shows. */
export function boardText() {
  const parts = document.querySelector('farkle-board')?.shadowRoot?.querySelectorAll('[part]');
  return [...(parts ?? [])].map((part) => part.textContent.replace(/\s+/g, ' ')).join('\n');
}

export function sees(page, text) {
  return until(`the text ${text}`, async () => text.test(await page.evaluate(boardText)));
}
