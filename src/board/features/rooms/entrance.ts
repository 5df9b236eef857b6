/** The way in: a new room, or one that this device has a seat in. */

import { html, nothing, type TemplateResult } from 'lit';
import type { RoomStanding } from '../../../rooms/protocol.js';
import type { Translator } from '../../../words/translator.js';
import type { View } from '../../view/context.js';
import { featureButton } from '../../ui/feature-button.js';
import { scoreLine } from './finished-games.js';
import type { Membership } from './membership.js';
import { nameForm } from './name-form.js';
import { nameOf } from './room-context.js';
import type { Standings } from './standings.js';
import type { Visit } from './visits.js';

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

function roomTitle(others: string[], words: Translator): string {
  return others.length ? words.t('roomWith', { names: words.list(others) }) : words.t('roomAlone');
}

function stateText(standing: RoomStanding, words: Translator): string {
  const { t } = words;
  const { status, seats, you, turn, winner, isDue } = standing;
  const about = (seat: number): { name: string; you: boolean } => ({
    name: nameOf(seats, seat, words),
    you: seat === you,
  });
  if (status === 'gone') return t('roomExpired');
  if (you === null) return t('roomNoSeat');
  if (status === 'lobby') return t(isDue ? 'roomReady' : 'roomNotStarted');
  if (status === 'playing')
    return isDue
      ? t('yourTurn')
      : turn === undefined
        ? t('roomUnderWay')
        : t('turnOf', about(turn));
  if (isDue) return t('rematchWanted');
  return typeof winner === 'number' ? t('wins', about(winner)) : t('gameOver');
}

/** Those that wait for the player come first, and then the other running games. */
function urgencyOf(standing?: RoomStanding): number {
  if (standing?.isDue) return 0;
  const { status = 'playing', you } = standing ?? {};
  return you === null ? 4 : ['playing', 'lobby', 'over'].indexOf(status) + 1;
}

function visitView(
  visit: Visit,
  standing: RoomStanding | undefined,
  words: Translator,
): TemplateResult {
  const day = new Intl.DateTimeFormat(words.lang, { dateStyle: 'medium' }).format(visit.at);
  if (!standing) return html`${roomTitle(visit.others, words)} <small>${day}</small>`;
  const { seats, you, scores = [], status } = standing;
  const others =
    status === 'gone'
      ? visit.others
      : seats.flatMap(({ name }, seat) => (seat !== you && name) || []);
  const line = scoreLine(
    scores.map((points, seat) => [nameOf(seats, seat, words), points]),
    words,
  );
  return html`${roomTitle(others, words)} <small><b>${stateText(standing, words)}</b></small>
    <small>${line || day}</small>`;
}

/** `name` is the one that this player used last. */
export function entranceView(
  { words }: View,
  membership: Membership,
  standings: Standings,
  name: string,
): TemplateResult {
  const { t } = words;
  const rooms = membership.seats
    .sort((one, other) => urgencyOf(standings.of(one)) - urgencyOf(standings.of(other)))
    .map(
      (visit) =>
        html`<button
          class="visit"
          ?data-due=${standings.of(visit)?.isDue}
          @click=${() => membership.connect(visit)}
        >
          ${visitView(visit, standings.of(visit), words)}
        </button>`,
    );
  const making = nameForm(words, { name, action: t('createRoom') }, (typed) =>
    membership.create(typed),
  );
  return html`<p>${t('roomIntro')}</p>
    ${making} ${rooms.length ? html`<h3>${t('yourRooms')}</h3>` : nothing} ${rooms}`;
}
