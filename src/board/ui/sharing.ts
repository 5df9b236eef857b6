/** Text to pass on, such as a link to this page, in a field with a button that copies it. */

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { copyFrom } from '../../portal/clipboard.js';
import type { Translator } from '../../words/translator.js';
import { copyField } from './fields.js';
import type { BoardState } from '../session/state.js';

interface Copying {
  label: string;
  text: string;
  rows: number;
  /** The button's caption, and anything that stands beside it. */
  action: string;
  beside?: unknown;
}

export function textToCopy(copying: Copying, { t }: Translator): TemplateResult {
  const { label, text, rows, action, beside } = copying;
  const copy = async ({ currentTarget }: Event): Promise<void> => {
    const box = (currentTarget as Element).parentElement as Element;
    const isCopied = await copyFrom(box.querySelector('textarea') as HTMLTextAreaElement);
    box.querySelector('[role=status]')?.replaceChildren(t(isCopied ? 'copied' : 'copyByHand'));
  };
  return html`<div>
    ${copyField(label, text, rows)}
    <button @click=${copy}>${action}</button> ${beside}
    ${keyed(text, html`<span role="status"></span>`)}
  </div>`;
}

export function shareLink(
  label: string,
  link: string,
  words: Translator,
  beside?: unknown,
): TemplateResult {
  const action = words.t('copyLink');
  return textToCopy({ label, text: link, rows: 3, action, beside }, words);
}

/** Opens the system's own ways to share, where there are any and a frame's policy allows them. */
export function shareButton(data: ShareData, { t }: Translator): unknown {
  if (!(navigator as Partial<Navigator>).canShare?.(data)) return nothing;
  // Closing the system's sheet rejects, and is no fault.
  const share = (): void => void navigator.share(data).catch(() => undefined);
  return html`<button @click=${share}>${t('share')}</button>`;
}

/** A host's hash route starts with `#/` or `#!`. Its parameters are as private as a query. */
const ROUTE = /^#[/!][^?&;=#]*/;

/** Some servers put a session's id into the path, as `;jsessionid=…`. */
const PATH_PARAMETERS = /;[^/]*=[^/]*/g;

function canonicalAddress(): URL | undefined {
  const link = document.querySelector<HTMLLinkElement>('link[rel~=canonical i][href]');
  // An empty address would stand for the page's own, with its query.
  if (!link?.getAttribute('href')?.split('#')[0].trim()) return undefined;
  return link.href.startsWith(`${location.origin}/`) ? new URL(link.href) : undefined;
}

function pageAddress(): URL {
  const address = new URL(location.href);
  address.search = address.username = address.password = '';
  address.pathname = address.pathname.replace(PATH_PARAMETERS, '');
  return address;
}

function baseOf({ options }: BoardState): URL {
  if (options?.linkBase) return new URL(options.linkBase);
  const base = canonicalAddress() ?? pageAddress();
  base.hash = ROUTE.exec(location.hash)?.[0] ?? '';
  return base;
}

/** A link that carries a fragment of the board's. After a hash route, that is a parameter, which routers pass by. */
export function linkTo(state: BoardState, fragment: string): string {
  const base = baseOf(state);
  const { hash } = base;
  const sign = hash.includes('?') ? '&' : '?';
  base.hash = ROUTE.test(hash) ? hash + sign + fragment.slice(1) : fragment;
  return base.href;
}

/** A link to the board itself: to its `id`, unless the address has a hash of its own. */
export function linkToBoard(state: BoardState, id: string): string {
  const base = baseOf(state);
  base.hash ||= encodeURIComponent(id);
  return base.href;
}
