/** What a room adds to the board while its game is on it, and after. */

import { html, nothing, type TemplateResult } from 'lit';
import { buttonView } from '../../view/buttons.js';
import { invitationView } from './invitation.js';
import { nameForm } from './name-form.js';
import { isMaker, isPlayer, ownSeat, type RoomContext } from './room-context.js';
import { seatList } from './seat-list.js';

function queueButton({ room, words: { t }, openPanel }: RoomContext): TemplateResult {
  const note = t(room.isQueued ? 'youPlayNext' : 'youWatch');
  return buttonView(
    { name: 'playNext', caption: [t('playNext'), note], opensDialog: true },
    openPanel,
  );
}

/** In the place of Roll and Bank, for anyone who has no move to make in this game. */
export function benchButtons(context: RoomContext): unknown {
  const { room, words, ask, leave, openPanel } = context;
  const { t } = words;
  const own = ownSeat(room);
  if (own?.standIn) {
    const looks = { name: 'takeBack', leads: true };
    return buttonView({ ...looks, caption: [t('takeSeatBack'), t('stoodInForYou')] }, () =>
      ask({ type: 'takeBack' }),
    );
  }
  if (isPlayer(context)) return undefined;
  if (own)
    return buttonView({ name: 'leaveRoom', caption: [t('leaveRoom'), t('youResigned')] }, leave);
  const claiming = buttonView(
    { name: 'claimSeat', caption: [t('claimAny'), t('claimAnyNote')], opensDialog: true },
    openPanel,
  );
  return [claiming, queueButton(context)];
}

/** In the place of Play again. */
export function rematchButton(context: RoomContext): unknown {
  const { room, connection, state, words, ask } = context;
  const { t } = words;
  const own = ownSeat(room);
  if (!own) return queueButton(context);
  const count = room.seats.filter((seat) => seat.rematch).length;
  const note = own.rematch ? t('waitForOthers') : count ? t('askedRematch', { count }) : '';
  const isUnavailable = !!own.rematch || state.phase !== 'ready';
  const press = (): void => {
    if (!isUnavailable) ask({ type: 'rematch', game: connection.gameNumber });
  };
  return buttonView(
    { name: 'playAgain', caption: [t('rematch'), note], leads: true, isUnavailable },
    press,
  );
}

function watching({ room, words, usualName, ask }: RoomContext): TemplateResult {
  const { t } = words;
  if (room.isQueued) {
    return html`<p class="aside">${t('queued')}</p>
      <button class="heir" @click=${() => ask({ type: 'leave' })}>${t('dequeue')}</button>`;
  }
  const form = nameForm(words, { name: usualName, action: t('playNext') }, (name) =>
    ask({ type: 'queue', name }),
  );
  return html`<p>${t('watcherIntro')}</p>
    ${form}`;
}

function waysOut(context: RoomContext): unknown {
  const { room, connection, words, ask, send, leave } = context;
  const { t } = words;
  const game = connection.gameNumber;
  if (room.you === null) return nothing;
  if (room.status === 'playing' && isPlayer(context)) {
    const resign = (): void => {
      ask({ type: 'resign', game });
      send({ type: 'close' });
    };
    return html`<details>
      <summary>${t('resignRoom')}</summary>
      <p>${t('resignWarning')}</p>
      <button @click=${resign}>${t('resignNow')}</button>
    </details>`;
  }
  const reopen = html`<button @click=${() => ask({ type: 'reopen', game })}>
    ${t('reopenRoom')}
  </button>`;
  return html`<p class="row">
    ${room.status === 'over' && isMaker(context) ? reopen : nothing}
    <button @click=${leave}>${t('leaveRoom')}</button>
  </p>`;
}

export function tableView(context: RoomContext, finishedGames: unknown): TemplateResult {
  const { room, narrator, words } = context;
  const top =
    room.you === null
      ? watching(context)
      : html`<p class="aside" role="status">${narrator.outlook()}</p>`;
  return html`${top} ${seatList(context)} ${waysOut(context)} ${finishedGames}
    <h3>${words.t('inviteWatchers')}</h3>
    ${invitationView(room.id, context)}`;
}
