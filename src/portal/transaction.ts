/** Changes to several items of storage that happen together or not at all. */

import { PortalError } from './errors.js';
import { announce, page } from './page.js';
import { currentText, getItem, setItem, withLine } from './storage.js';

export class Transaction {
  readonly #texts = new Map<string, string>();

  /** What an item would hold in storage after the changes so far. */
  stored(name: string): string | null {
    return this.#texts.get(name) ?? getItem(name) ?? null;
  }

  /** The same, but with what this page could only keep in memory. */
  current(name: string): string | null {
    return this.#texts.get(name) ?? currentText(name);
  }

  set(name: string, text: string): void {
    this.#texts.set(name, text);
  }

  /** Adds a line to an item, and says whether it was not there yet. */
  addLine(name: string, line: string): boolean {
    const before = this.stored(name);
    const after = withLine(before, line);
    if (after !== before) this.set(name, after);
    return after !== before;
  }

  /** Stores every change and tells the page, or throws and leaves storage as it was. */
  commit(): void {
    const done: [name: string, before: string | null | undefined][] = [];
    for (const [name, text] of this.#texts) {
      const before = getItem(name);
      const fault = setItem(name, text);
      if (fault) {
        // Undoing in reverse passes only through states that have fitted before.
        for (const [changed, original] of done.reverse()) setItem(changed, original);
        throw new PortalError(`storage-${fault}`, `storage is ${fault}, so nothing was imported`);
      }
      done.push([name, before]);
    }
    for (const [name] of done) page().unsaved.delete(name);
    for (const [name] of done) announce(name);
  }
}
