/** The embed page: the form drives a live board and the snippets. */

import type {} from 'farkle-board';
import { type Attributes, iframeSnippet, scriptSnippet } from './embed-snippets.js';

/** Half-typed rules are not worth an error. */
const TYPING_PAUSE_MS = 400;

const version = document.documentElement.dataset.version as string;
const form = document.forms[0];
const board = document.querySelector('farkle-board') as HTMLElement;
let onView = '[]';
let typing: number | undefined;

function show(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

/** An empty field means the default. Ticked boxes with one name make a list. */
function chosenAttributes(): Attributes {
  const fields = new FormData(form);
  const names = [...new Set(fields.keys())];
  const valueOf = (name: string): string => (fields.getAll(name) as string[]).join(' ').trim();
  return new Map(names.filter(valueOf).map((name) => [name, valueOf(name)]));
}

function showSnippets(): void {
  show('script-snippet', scriptSnippet(version, chosenAttributes()));
  show('iframe-snippet', iframeSnippet(version, chosenAttributes()));
  for (const status of document.querySelectorAll('.copy [role=status]')) status.replaceChildren();
}

/** A fresh board shows what a visitor would first see, and reports every unusable value anew. */
function showBoard(): void {
  // Leaving a field for the board must not replace the board under the pointer.
  const wanted = JSON.stringify([...chosenAttributes()]);
  if (wanted === onView) return;
  onView = wanted;
  const fresh = board.cloneNode(true) as HTMLElement;
  for (const [name, value] of chosenAttributes()) fresh.setAttribute(name, value);
  fresh.setAttribute('storage-key', 'none');
  show('problem', '');
  document.querySelector('.preview')?.replaceChildren(fresh);
}

/** Plain http has no clipboard, and a browser may refuse it. */
async function copy(button: HTMLElement): Promise<void> {
  const snippet = document.getElementById(button.dataset.copies as string) as HTMLElement;
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    button.nextElementSibling?.replaceChildren('Copied.');
  } catch {
    getSelection()?.selectAllChildren(snippet);
    button.nextElementSibling?.replaceChildren('It is selected: copy it by hand.');
  }
}

form.addEventListener('input', () => {
  showSnippets();
  clearTimeout(typing);
  typing = window.setTimeout(showBoard, TYPING_PAUSE_MS);
});
form.addEventListener('change', showBoard);
form.addEventListener('submit', (event) => event.preventDefault());
document.addEventListener('farkle-error', ({ detail }) => show('problem', detail.message));
for (const button of document.querySelectorAll<HTMLElement>('[data-copies]')) {
  button.addEventListener('click', () => void copy(button));
}
showSnippets();
