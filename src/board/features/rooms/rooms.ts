/** Play with friends: what a room shows on the board, and where. */

import { html, nothing, type TemplateResult } from 'lit';
import { resolveRules } from '../../../game/resolve-rules.js';
import { changedOptions, type Rules } from '../../../game/rules.js';
import { ROOMS_ENGLISH } from '../../../words/english/rooms.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { addEnglish } from '../../../words/translator.js';
import type { Referee } from '../../session/referee.js';
import type { Change, Playing } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageStyles } from '../../ui/page.styles.js';
import { RulesEditor } from '../../ui/rules-editor/editor.js';
import { editorStyles } from '../../ui/rules-editor/editor.styles.js';
import type { Place, View } from '../../view/context.js';
import { dialogView } from '../../view/dialog.js';
import { noticeView } from '../../view/notice.js';
import type { Feature, FeatureHost } from '../feature.js';
import { claimsView } from './claims.js';
import { benchButtons, rematchButton, tableView } from './during-game.js';
import { entranceView, friendsButton } from './entrance.js';
import { FinishedGames } from './finished-games.js';
import { lobbyView, startButton } from './lobby.js';
import { Membership } from './membership.js';
import { type News, newsOf, warningOf } from './news.js';
import { refusalText } from './refusal-text.js';
import { isDue, type RoomContext } from './room-context.js';
import { roomStyles } from './rooms.styles.js';
import { presenceMark } from './seat-list.js';
import { Standings } from './standings.js';
import { markTitle } from './tab-title.js';
import type { Visit } from './visits.js';

addEnglish(SHARED_ENGLISH, ROOMS_ENGLISH);

export class Rooms implements Feature {
  readonly styles = [pageStyles, fieldStyles, editorStyles, roomStyles];
  /** News that the player has put away, until there is other news. */
  #dismissed?: string;
  /** Another room that waits for the player. */
  #waiting?: Visit;
  #isPanelOpen = false;
  readonly #watching = new Task();
  readonly #host: FeatureHost;
  readonly #membership: Membership;
  readonly #standings: Standings;
  readonly #finished: FinishedGames;
  readonly #editor: RulesEditor;

  constructor(host: FeatureHost) {
    this.#host = host;
    const redraw = (): void => this.#catchUp();
    const membership = (this.#membership = new Membership({ ...host, redraw }));
    this.#standings = new Standings(
      () => this.#otherRooms(),
      () => this.#findWaiting(),
    );
    this.#finished = new FinishedGames(host);
    this.#editor = new RulesEditor(host, {
      rules: () => this.#roomRules(),
      choose: (rules) => membership.request({ type: 'configure', rules: changedOptions(rules) }),
    });
  }

  get referee(): Referee | undefined {
    return this.#membership.connection && this.#membership;
  }

  follow(state: Playing, change?: Change): void {
    const membership = this.#membership;
    membership.follow(state);
    if (change?.type === 'hint') membership.reportHint(state.match);
    const isPanelOpen = state.panel?.name === 'room';
    if (isPanelOpen !== this.#isPanelOpen) {
      this.#isPanelOpen = isPanelOpen;
      if (!isPanelOpen) this.#editor.close();
      else if (!membership.connection) this.#standings.refresh();
    }
    this.#catchUp();
  }

  disconnect(): void {
    this.#membership.disconnect();
    this.#watching.stop();
    markTitle(this);
  }

  draw(place: Place, view: View): unknown {
    if (!this.#membership.server) return undefined;
    if (place === 'tools' || place === 'modes') return friendsButton(view, place === 'modes');
    const context = this.#contextOf(view);
    if (place === 'panel') return view.state.panel?.name === 'room' && this.#panel(view, context);
    if (place === 'notice') return view.state.panel?.name !== 'room' && this.#notice(view, context);
    if (!context || !view.match.ruling) return undefined;
    if (place === 'warning') {
      const warning = warningOf(context);
      return warning && html`<p>${warning}</p>`;
    }
    if (place === 'moves') return benchButtons(context);
    if (place === 'again') return rematchButton(context);
    return place.startsWith('seat') && presenceMark(context, Number(place.slice('seat'.length)));
  }

  /** After any change, of the board's or of a room's. */
  #catchUp(): void {
    const { server, connection } = this.#membership;
    if (!this.#host.session.state.connected) return;
    this.#watching.follow(server ? [server, connection] : undefined, (signal) => {
      this.#waiting = undefined;
      this.#standings.watch(signal);
    });
    if (connection?.room) this.#standings.forget(connection.room.id);
    if (connection && this.#isPanelOpen) this.#finished.fetch(connection);
    const isAwaited = !!server && (!!this.#waiting || (!!connection && isDue(connection)));
    markTitle(this, isAwaited ? this.#host.words().t('yourTurn') : undefined);
    this.#host.redraw();
  }

  #otherRooms(): Visit[] {
    return this.#membership.seats.filter(({ room }) => room !== this.#membership.room);
  }

  #findWaiting(): void {
    this.#waiting = this.#otherRooms().find((visit) => this.#standings.of(visit)?.isDue);
    this.#catchUp();
  }

  /** An edit shows at once, before the server has answered it. */
  #roomRules(): Rules {
    const { room, unanswered = [] } = this.#membership.connection ?? {};
    const edits = unanswered.flatMap((ask) => (ask.type === 'configure' && ask.rules) || []);
    return resolveRules(edits.at(-1) ?? room?.rules);
  }

  #contextOf(view: View): RoomContext | undefined {
    const membership = this.#membership;
    const { connection } = membership;
    if (!connection?.room) return undefined;
    return {
      ...view,
      room: connection.room,
      connection,
      usualName: membership.usualName,
      ask: (asked) => membership.request(asked),
      exit: () => {
        membership.exit();
        view.send({ type: 'close' });
      },
      leave: () => membership.leave(),
      openPanel: () => view.send({ type: 'open', panel: { name: 'room' } }),
    };
  }

  #trouble({ words }: View, context?: RoomContext): News | undefined {
    const { t } = words;
    const membership = this.#membership;
    const { connection, refusal } = membership;
    const back: News[1] = context ? undefined : [t('ownGame'), () => membership.exit()];
    if (!connection || connection.status === 'online')
      return refusal && [refusalText(refusal, words)];
    if (refusal) return [refusalText(refusal, words), back];
    if (context) return [t('reconnecting')];
    return [t(connection.status === 'offline' ? 'roomUnreachable' : 'connecting'), back];
  }

  #news(view: View, context?: RoomContext): News | undefined {
    const { t } = view.words;
    const membership = this.#membership;
    const { news } = membership;
    const here = membership.connection && this.#trouble(view, context);
    if (here) return here;
    if (context && news && !warningOf(context))
      return [t(news), [t('openRoom'), context.openPanel]];
    const waiting = this.#waiting;
    const elsewhere: News | undefined = waiting && [
      t('waitsForYou'),
      [t('openRoom'), () => membership.connect(waiting)],
    ];
    return (context && newsOf(context)) ?? elsewhere;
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
    const { t } = view.words;
    const membership = this.#membership;
    const { connection, news } = membership;
    const [trouble] = this.#trouble(view, context) ?? [];
    const exit = context?.exit ?? ((): void => membership.exit());
    const start = context && !connection?.game ? startButton(context, this.#editor) : nothing;
    const body = html`<div class="room-body">
      <div class="page room">
        ${news ? html`<p class="aside" role="status">${t(news)}</p>` : nothing}
        ${this.#page(view, context)}
      </div>
      <footer class="page room" ?data-empty=${!trouble && !connection}>
        <p class="error" role="alert">${trouble ?? nothing}</p>
        ${connection ? html`<button @click=${exit}>${t('ownGame')}</button>` : nothing} ${start}
      </footer>
    </div>`;
    return dialogView(view, { title: t('playWithFriends'), body, small: !context });
  }

  #page(view: View, context?: RoomContext): TemplateResult {
    const membership = this.#membership;
    if (!context) return entranceView(view, membership, this.#standings, membership.usualName);
    const finished = this.#finished.draw(context);
    const page = context.connection.game
      ? tableView(context, finished)
      : lobbyView(context, this.#editor, finished);
    return html`${claimsView(context)} ${page}`;
  }
}
