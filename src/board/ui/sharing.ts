/** Buttons that pass a link or a text on, and the links that lead to this page. */

import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { copyText } from '../../portal/clipboard.js';
import type { Translator } from '../../words/translator.js';
import type { BoardState } from '../session/state.js';
import { pathIcon } from '../view/icons.js';
import { copyField } from './fields.js';

const SHARE_ICON = 'M12 15V3M8 7l4-4 4 4M8 11H5v10h14V11h-3';
const COPY_ICON = 'M9 9h11v12H9zM5 15H4V3h11v2';
const FIELD_ROWS = { least: 3, most: 7 };

interface Passing {
  /** The button's caption. */
  label: string;
  text: string;
  /** For the system's share sheet. Without it, the text is only ever copied. */
  data?: ShareData;
  /** Whether it is the main thing to do on its page. */
  leads?: boolean;
}

/** Says whether the system's sheet dealt with it. A browser may have none, or a frame be refused it. */
async function offerToSystem(data: ShareData): Promise<boolean> {
  if (!(navigator as Partial<Navigator>).canShare?.(data)) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The player closed the sheet, or pressed again while it was open.
    return ['AbortError', 'InvalidStateError'].includes((error as Error).name);
  }
}

function passingView(passing: Passing, { t }: Translator): TemplateResult {
  const { label, text, data, leads } = passing;
  const pass = async ({ currentTarget }: Event): Promise<void> => {
    const box = (currentTarget as Element).closest('.sharing') as Element;
    const status = box.querySelector('[role=status]') as Element;
    const byHand = box.querySelector('.by-hand') as HTMLElement;
    status.replaceChildren();
    if (data && (await offerToSystem(data))) return;
    const isCopied = await copyText(text, box);
    status.replaceChildren(t(isCopied ? 'copied' : 'copyByHand'));
    byHand.hidden = isCopied;
    if (!isCopied) byHand.querySelector('textarea')?.focus();
  };
  const rows = Math.min(FIELD_ROWS.most, FIELD_ROWS.least + text.split('\n').length - 1);
  // What was said of one text does not hold for the next.
  const outcome = html`<b role="status"></b>
    <div class="by-hand" hidden>${copyField(label, text, rows)}</div>`;
  return html`<div class="sharing">
    <button class=${leads ? 'primary' : ''} @click=${pass}>
      ${pathIcon(data ? SHARE_ICON : COPY_ICON)} <span>${label}</span>
    </button>
    ${keyed(text, outcome)}
  </div>`;
}

/** A button that opens the system's share sheet, or else copies. The link shows only if both fail. */
export function shareLink(
  label: string,
  link: string,
  words: Translator,
  leads = false,
): TemplateResult {
  return passingView({ label, text: link, data: { url: link }, leads }, words);
}

/** The same for a message, as a page's main button. */
export function shareMessage(label: string, text: string, words: Translator): TemplateResult {
  return passingView({ label, text, data: { text }, leads: true }, words);
}

/** For text that is meant for a file, not for a friend. */
export function copyButton(label: string, text: string, words: Translator): TemplateResult {
  return passingView({ label, text }, words);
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
