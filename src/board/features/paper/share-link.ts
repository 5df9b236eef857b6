/** Text to pass on, such as a link to this page, in a field with a button that copies it. */

import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { copyFrom } from '../../../portal/clipboard.js';
import type { Translator } from '../../locales/translator.js';
import { copyField } from './fields.js';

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
