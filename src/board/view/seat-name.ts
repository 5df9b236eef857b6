/** A seat's name, cut so that two seats still read differently. */

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Translator } from '../../words/translator.js';

/** The narrowest seat shows this much of a name. */
const ALWAYS_SHOWN = 2;

/** A number or an initial at the end of a name. */
const ENDING = /^(.+?)( .{1,2})?$/su;

/** The last letters, in scripts that run to the right and look the same when a word is drawn in two pieces. */
const LAST_LETTERS = /(?<=.)[\d\p{sc=Latn}\p{sc=Cyrl}\p{sc=Grek}\p{sc=Han}]{2,3}$/u;

/**
 * A long name is cut at its end. Where it could then read like another, what tells them apart is
 * kept: an initial, its last letters (Gra…ma and Gra…pa), or else the seat's number.
 */
export function nameView(names: string[], seat: number, words: Translator): TemplateResult {
  const name = names[seat];
  const start = name.slice(0, ALWAYS_SHOWN);
  const alike = names.filter((other, index) => index !== seat && other.startsWith(start));
  const isOwn = (end?: string): boolean => !!end && !alike.some((other) => other.endsWith(end));
  if (!alike.length) return html`<bdi>${name}</bdi>`;
  const [, stem, ending] = ENDING.exec(name) ?? [];
  if (isOwn(ending)) return html`<bdi>${stem}</bdi><span>${ending}</span>`;
  const [letters = ''] = LAST_LETTERS.exec(name) ?? [];
  const tail = [letters.slice(-2), letters].find(isOwn) ?? '';
  return html`<bdi>${name.slice(0, name.length - tail.length)}<span>${tail}</span></bdi
    ><i
      aria-hidden="true"
      data-seat="#${words.number(seat + 1)}"
      data-tail=${tail || nothing}
    ></i>`;
}

/**
 * The last letters are drawn outside the part that is cut, but stay in it for screen readers. On a
 * board that runs to the left they would come first, so there the number stays.
 */
export const seatNameStyles = css`
  [dir='ltr'] .name bdi span {
    font-size: 0;
  }

  [dir='ltr'] .name i[data-tail] {
    margin-left: -0.15em;
    font-style: normal;
  }

  [dir='ltr'] .name i[data-tail]::after {
    content: attr(data-tail);
    font-size: 1em;
  }
`;
