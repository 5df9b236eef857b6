/** The daily challenge: what it shows on the board, and where. */

import { html } from 'lit';
import type { Game } from '../../../game/game.js';
import { challengeOf } from '../../../review/daily.js';
import { DAILY_ENGLISH } from '../../../words/english/daily.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { penaltyText } from '../../../words/rules-words.js';
import { addEnglish, sentences } from '../../../words/translator.js';
import { today } from '../../persistence/attempts.js';
import { isUnderWay } from '../../session/match.js';
import type { Referee } from '../../session/referee.js';
import type { Change, Playing } from '../../session/state.js';
import { featureButton } from '../../ui/feature-button.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { figureStyles } from '../../ui/figures.styles.js';
import { pageDialog } from '../../ui/page.js';
import { pageStyles } from '../../ui/page.styles.js';
import { linkToBoard } from '../../ui/sharing.js';
import { buttonView } from '../../view/buttons.js';
import type { Place, View } from '../../view/context.js';
import { noticeView } from '../../view/notice.js';
import type { Feature, FeatureHost } from '../feature.js';
import { dateText } from './calendar.js';
import { Challenger } from './challenger.js';
import { dailyPage } from './daily-panel.js';
import { dailyStyles } from './daily.styles.js';

const ICON = 'M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4M9 15l2 2 4-3.5';

addEnglish(SHARED_ENGLISH, DAILY_ENGLISH);

export class Daily implements Feature {
  readonly styles = [pageStyles, fieldStyles, figureStyles, dailyStyles];
  /** The note that the player has dismissed, or played on past. */
  #seenNote?: string;
  readonly #challenger: Challenger;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#challenger = new Challenger(host);
  }

  get referee(): Referee | undefined {
    return this.#challenger.game && this.#challenger;
  }

  follow(state: Playing, change?: Change): void {
    const { game } = this.#challenger;
    if (game && (change?.type === 'select' || change?.type === 'request'))
      this.#seenNote = noteId(game);
    this.#challenger.follow(state);
  }

  disconnect(): void {
    this.#challenger.disconnect();
  }

  draw(place: Place, view: View): unknown {
    const { words, state, send } = view;
    const { t } = words;
    const { game } = this.#challenger;
    if (!game) return undefined;
    switch (place) {
      case 'tools':
        return featureButton(view, { name: 'daily', icon: ICON, opens: 'daily' });
      case 'turn':
        return html`<span class="daily-sign">
          <strong .textContent=${t('dailyTitle')}></strong>
          <time
            datetime=${dateOf(game)}
            .textContent=${dateText(dateOf(game), words, 'short')}
          ></time>
        </span>`;
      case 'shelf':
        return this.#note(view, game);
      case 'again':
        return buttonView(
          { name: 'playAgain', caption: [t('dailyResult')], leads: true, opensDialog: true },
          () => send({ type: 'open', panel: { name: 'daily' } }),
        );
      case 'panel':
        return (
          state.panel?.name === 'daily' &&
          pageDialog(
            view,
            t('dailyTitle'),
            dailyPage(view, this.#challenger, dateOf(game), linkToBoard(state, this.#host.id())),
          )
        );
      default:
        return undefined;
    }
  }

  /** Before the first roll, what this is; after midnight, why the game is still yesterday's. */
  #note({ words }: View, game: Game): unknown {
    const date = dateOf(game);
    const { rules } = game.setup;
    const { minBank } = rules;
    const isLate = isUnderWay(game) && date !== today();
    if (this.#seenNote === noteId(game) || (game.actions.length && !isLate)) return undefined;
    const text = isLate
      ? words.t('dailyLate', { date: dateText(date, words, 'long') })
      : sentences(
          words.t('dailyIntro'),
          words.t('howMinBank', { points: minBank }),
          penaltyText(rules, words),
        );
    const dismiss = (): void => {
      this.#seenNote = noteId(game);
      this.#host.redraw();
    };
    return noticeView(text, dismiss, words);
  }
}

function dateOf(game: Game): string {
  return challengeOf(game).date;
}

function noteId({ id }: Game): string {
  return id + today();
}
