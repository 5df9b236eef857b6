/** The embed page: the form and the live board follow each other, and the snippets follow both. */

import type { FarkleBoard } from 'farkle-board';
import { attributeName, attributesIn, fillIn, playersProblem } from './embed-form.js';
import { iframeSnippet, scriptSnippet } from './embed-snippets.js';

/** Half-typed rules are not worth an error. */
const TYPING_PAUSE_MS = 400;
const NO_SNIPPET = 'Fix the problem in the form, and the HTML appears here.';

const form = document.forms[0];
const blank = document.querySelector('farkle-board')?.cloneNode(true) as FarkleBoard;
const copyButtons = document.querySelectorAll<HTMLElement>('[data-copies]');
/** What is wrong with the attributes on view, by attribute. Most messages start with its name. */
const problems = new Map<string, string>();
let onView = '[]';
/** Settles when the board on view has started, or has said what is wrong. */
let verdict = Promise.resolve();
let typing: number | undefined;

function show(id: string, text: string): void {
  document.getElementById(id)?.replaceChildren(text);
}

function formKey(): string {
  return JSON.stringify([...attributesIn(form)]);
}

function showSnippets(): void {
  const isBroken = problems.size > 0;
  show('problem', [...problems.values()].join('\n'));
  show('script-snippet', isBroken ? NO_SNIPPET : scriptSnippet(attributesIn(form)));
  show('iframe-snippet', isBroken ? NO_SNIPPET : iframeSnippet(attributesIn(form)));
  for (const button of copyButtons) {
    button.setAttribute('aria-disabled', `${isBroken}`);
    button.nextElementSibling?.replaceChildren();
  }
}

/** A board may have to fetch its reader of rules first, so only its start says that all is well. */
function hearVerdict(board: FarkleBoard): Promise<void> {
  const starting = new AbortController();
  return new Promise((resolve) => {
    const noteProblem = ({
      detail: { code, message },
    }: HTMLElementEventMap['farkle-error']): void => {
      if (!board.isConnected) return;
      problems.set(code === 'invalid-rules' ? 'rules' : message.split(/[^\w-]/)[0], message);
      showSnippets();
      resolve();
    };
    board.addEventListener('farkle-error', noteProblem, { signal: starting.signal });
    // Later errors are about something other than its attributes.
    board.addEventListener('farkle-start', () => {
      starting.abort();
      resolve();
    });
  });
}

/** A fresh board shows what a visitor would first see, and reports every unusable value anew. */
function showBoard(): void {
  // Leaving a field for the board must not replace the board under the pointer.
  if (formKey() === onView) return;
  onView = formKey();
  const fresh = blank.cloneNode(true) as FarkleBoard;
  for (const [name, value] of attributesIn(form)) fresh.setAttribute(name, value);
  fresh.setAttribute('storage-key', 'none');
  problems.clear();
  verdict = hearVerdict(fresh);
  document.querySelector('.preview')?.replaceChildren(fresh);
  showSnippets();
}

/** Plain http has no clipboard, and a browser may refuse it. */
async function copy(button: HTMLElement): Promise<void> {
  // Only a board can say whether the latest typing is usable.
  showBoard();
  await verdict;
  const report = (text: string): void => button.nextElementSibling?.replaceChildren(text);
  if (problems.size) return report(`Not copied: ${[...problems.values()][0]}`);
  const snippet = document.getElementById(button.dataset.copies as string) as HTMLElement;
  try {
    await navigator.clipboard.writeText(snippet.textContent);
    report('Copied.');
  } catch {
    getSelection()?.selectAllChildren(snippet);
    report('It is selected: copy it by hand.');
  }
}

form.addEventListener('input', () => {
  clearTimeout(typing);
  typing = window.setTimeout(showBoard, TYPING_PAUSE_MS);
});
form.addEventListener('change', showBoard);
form.addEventListener('submit', (event) => event.preventDefault());

// The board has these settings already, so it stays, with its panel open.
document.addEventListener('farkle-settings', ({ detail: { changes } }) => {
  fillIn(form, changes);
  onView = formKey();
  for (const property of Object.keys(changes)) problems.delete(attributeName(property));
  const problem = changes.players && playersProblem(changes.players);
  if (problem) problems.set('players', problem);
  showSnippets();
});

for (const button of copyButtons) button.addEventListener('click', () => void copy(button));
showSnippets();
