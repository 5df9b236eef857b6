/** A seat that another browser asks for: what the asker is told, and what the table is asked. */

import { html, nothing } from 'lit';
import type { Claim } from '../../../rooms/protocol.js';
import { ownSeat, type RoomContext } from './room-context.js';

/** The claims that this device is to answer, each with its question. */
export function questionsOf({ room, words }: RoomContext): [Claim, string][] {
  const own = ownSeat(room);
  return room.claims.flatMap((claim): [Claim, string][] => {
    const seat = room.seats.find(({ id }) => id === claim.seat);
    const { code } = claim;
    if (!own || !seat) return [];
    if (seat === own) return [[claim, words.t('claimOfYours', { code })]];
    const isAway = room.pace === 'slow' ? !seat.connected : seat.absent;
    const isAsked = isAway && !claim.agreed.includes(own.id);
    return isAsked ? [[claim, words.t('claimOfOthers', { code, name: seat.name ?? '' })]] : [];
  });
}

export function claimsView(context: RoomContext): unknown {
  const { room, words, ask } = context;
  const { t } = words;
  const questions = questionsOf(context).map(([{ code }, question]) => {
    const answer = (agree: boolean) => (): void => ask({ type: 'answerClaim', code, agree });
    return html`<div class="aside">
      <p>${question}</p>
      <p class="row">
        <button @click=${answer(false)}>${t('claimNo')}</button>
        <button @click=${answer(true)}>${t('claimYes')}</button>
      </p>
    </div>`;
  });
  const code = room.yourClaim;
  return html`<div aria-live="polite">
    ${questions}
    ${code ? html`<p class="aside heir" tabindex="-1">${t('claimWaits', { code })}</p>` : nothing}
  </div>`;
}
