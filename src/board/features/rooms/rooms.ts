/** Play with friends: what a room shows on the board, and where. */

import { html, nothing, type TemplateResult } from 'lit';
import type { Ask } from '../../../rooms/protocol.js';
import { ROOMS_ENGLISH } from '../../../words/english/rooms.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { addEnglish } from '../../../words/translator.js';
import type { Referee } from '../../session/referee.js';
import type { Playing } from '../../session/state.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import { noticeView } from '../../view/notice.js';
import type { Feature, FeatureHost } from '../feature.js';
import { type News, newsOf, rematchButton, tableView } from './during-game.js';
import { entranceView, friendsButton } from './entrance.js';
import { lobbyButtons, lobbyView } from './lobby.js';
import { Membership } from './membership.js';
import { refusalText } from './refusal-text.js';
import type { RoomContext } from './room-context.js';
import { roomStyles } from './rooms.styles.js';
import { presenceMark } from './seat-list.js';

addEnglish(SHARED_ENGLISH, ROOMS_ENGLISH);

export class Rooms implements Feature {
  readonly styles = [pageStyles, fieldStyles, roomStyles];
  /** News that the player has put away, until there is other news. */
  #dismissed?: string;
  readonly #membership: Membership;

  constructor(host: FeatureHost) {
    this.#membership = new Membership(host);
  }

  get referee(): Referee | undefined {
    return this.#membership.connection && this.#membership;
  }

  follow(state: Playing): void {
    this.#membership.follow(state);
  }

  disconnect(): void {
    this.#membership.disconnect();
  }

  draw(place: Place, view: View): unknown {
    if (!this.#membership.server) return undefined;
    if (place === 'tools' || place === 'modes') return friendsButton(view, place === 'modes');
    const context = this.#contextOf(view);
    if (place === 'panel') return view.state.panel?.name === 'room' && this.#panel(view, context);
    if (place === 'notice') return view.state.panel?.name !== 'room' && this.#notice(view, context);
    if (!context || !view.match.ruling) return undefined;
    if (place === 'again') return rematchButton(context);
    return place.startsWith('seat') && presenceMark(context, Number(place.slice('seat'.length)));
  }

  #contextOf(view: View): RoomContext | undefined {
    const membership = this.#membership;
    const { connection } = membership;
    const ask = (asked: Ask): void => membership.request(asked);
    const exit = (): void => {
      membership.exit();
      view.send({ type: 'close' });
    };
    return connection?.room && { ...view, room: connection.room, connection, ask, exit };
  }

  #news({ words }: View, context?: RoomContext): News | undefined {
    const { t } = words;
    const membership = this.#membership;
    const { connection, refusal } = membership;
    if (!connection) return undefined;
    if (!context) {
      const text = t(connection.status === 'offline' ? 'roomUnreachable' : 'connecting');
      return [text, [t('ownGame'), () => membership.exit()]];
    }
    if (connection.status !== 'online') return [t('reconnecting')];
    return refusal ? [refusalText(refusal, words)] : newsOf(context);
  }

  #notice(view: View, context?: RoomContext): unknown {
    const [text, action] = this.#news(view, context) ?? [];
    if (text !== this.#dismissed) this.#dismissed = undefined;
    const dismiss = (): void => {
      this.#dismissed = text;
      this.#membership.dismiss();
    };
    return text && !this.#dismissed ? noticeView(text, dismiss, view.words, action) : undefined;
  }

  #panel(view: View, context?: RoomContext): unknown {
    const { connection, refusal } = this.#membership;
    const isCutOff = connection && connection.status !== 'online';
    const trouble = isCutOff
      ? this.#news(view, context)?.[0]
      : refusal && refusalText(refusal, view.words);
    const [page, buttons] = this.#page(view, context);
    const body = html`<div class="room-body">
      <div class="page room">${page}</div>
      <footer class="page room" ?data-empty=${!trouble && !buttons}>
        <p class="error" role="alert">${trouble ?? nothing}</p>
        ${buttons}
      </footer>
    </div>`;
    return dialogView(view, { title: view.words.t('playWithFriends'), body, small: !context });
  }

  #page(view: View, context?: RoomContext): [page: TemplateResult, buttons?: TemplateResult] {
    const membership = this.#membership;
    const name = membership.visits.find((visit) => visit.name)?.name ?? '';
    const back = (press: () => void): TemplateResult =>
      html`<button @click=${press}>${view.words.t('ownGame')}</button>`;
    if (context?.connection.game) return [tableView(context), back(context.exit)];
    if (context) return [lobbyView(context, name), lobbyButtons(context)];
    return [
      entranceView(view, membership, name),
      membership.connection && back(() => membership.exit()),
    ];
  }
}
