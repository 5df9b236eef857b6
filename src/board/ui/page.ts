/** A page to read, and a dialog that is only that. */

import { html, type TemplateResult } from 'lit';
import type { View } from '../view/context.js';
import { dialogView } from '../view/dialog.js';

/** It takes the focus, so that the keyboard can scroll it. */
export function pageView(title: string, page: unknown): TemplateResult {
  return html`<div class="page" role="region" aria-label=${title} tabindex="0">${page}</div>`;
}

export function pageDialog(view: View, title: string, page: unknown): unknown {
  return dialogView(view, { title, body: pageView(title, page) });
}
