/** A room's link, to share or scan. */

import { html, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { encode } from 'uqr';
import type { View } from '../../view/context.js';
import { ROOM_FRAGMENT } from '../../../review/link-fragments.js';
import { linkTo, shareLink } from '../../ui/sharing.js';

function qrView(link: string, label: string): TemplateResult {
  const { data, size } = encode(link, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${squares.join('')} />
  </svg>`;
}

export function invitationView(
  room: string,
  { state, words }: View,
  leads = false,
): TemplateResult {
  const { t } = words;
  const url = linkTo(state, ROOM_FRAGMENT + room);
  return html`<div class="invitation">
    ${shareLink(t('roomLink'), url, words, leads)}
    ${guard([url, words], () => qrView(url, t('roomQr')))}
  </div>`;
}
