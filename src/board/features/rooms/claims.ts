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

/** Once somebody has agreed to a claim, whom it still waits for. */
function awaitedText({ room, match, words }: RoomContext, { agreed }: Claim): string {
  const resigned = room.status === 'playing' ? match.game.left : [];
  const awaited = room.seats.filter(
    ({ id, level, connected, standIn }, seat) =>
      !level && connected && !standIn && !resigned[seat] && !agreed.includes(id),
  );
  const names = words.list(awaited.map((seat) => seat.name ?? ''));
  return agreed.length && awaited.length ? words.t('claimAwaits', { names }) : '';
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
  const own = ownSeat(room);
  const waits = room.claims
    .filter((claim) => (own ? claim.agreed.includes(own.id) : claim.code === code))
    .map((claim) => awaitedText(context, claim))
    .filter(Boolean)
    .map((text) => html`<p class="aside">${text}</p>`);
  return html`<div aria-live="polite">
    ${questions}
    ${code ? html`<p class="aside heir" tabindex="-1">${t('claimWaits', { code })}</p>` : nothing}
    ${waits}
  </div>`;
}
