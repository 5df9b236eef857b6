/** The way in: a new room, or one that this device has a seat in. */

import { html, nothing, type TemplateResult } from 'lit';
import type { View } from '../../view/context.js';
import { featureButton } from '../../ui/feature-button.js';
import type { Membership } from './membership.js';
import { nameForm } from './name-form.js';

const ROOMS_LISTED = 6;

const ICON =
  'M9 4a3.5 3.5 0 1 0 .01 0M2.5 20q0-6 6.5-6t6.5 6M16 4.5a3.5 3.5 0 0 1 0 6.5M18 14.5q3.5 1.5 3.5 5.5';

export function friendsButton(view: View, isTile: boolean): TemplateResult {
  return featureButton(view, {
    name: 'friends',
    caption: isTile ? 'friendsOnline' : 'friends',
    label: 'playWithFriends',
    icon: ICON,
    opens: 'room',
  });
}

/** `name` is the one that this player used last. */
export function entranceView(
  { words }: View,
  membership: Membership,
  name: string,
): TemplateResult {
  const { t } = words;
  const day = new Intl.DateTimeFormat(words.lang, { dateStyle: 'medium' });
  const rooms = membership.visits
    .filter(({ room, name }) => room && name)
    .slice(0, ROOMS_LISTED)
    .map(
      (visit) =>
        html`<button class="visit" @click=${() => membership.connect(visit)}>
          ${visit.others.length ? t('roomWith', { names: words.list(visit.others) }) : t('roomAlone')}
          <small>${day.format(visit.at)}</small>
        </button>`,
    );
  return html`<p>${t('roomIntro')}</p>
    ${nameForm(words, { name, action: t('createRoom') }, (typed) => membership.create(typed))}
    ${
      rooms.length
        ? html`<h3>${t('yourRooms')}</h3>
            ${rooms}`
        : nothing
    }`;
}
