/** Statistics: counts each of the player's finished games once, and shows them beside the record. */

import { css, html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../../../game/game.js';
import { moverPosition } from '../../../game/position.js';
import { parseGame, serializeGame } from '../../../game/saved-game.js';
import { isFromHere } from '../../../portal/rows.js';
import { challengeOf } from '../../../review/daily.js';
import { reviewOwnMoves } from '../../../review/review-game.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { STATISTICS_ENGLISH } from '../../../words/english/statistics.js';
import { addEnglish, type Translator } from '../../../words/translator.js';
import {
  type Attempt,
  ATTEMPTS,
  canBeFinished,
  dateOf,
  gameOf,
  isFinished,
  subjectOf,
  thoseThatCount,
} from '../../persistence/attempts.js';
import { Ledger, rounded } from '../../persistence/ledger.js';
import { Judge } from '../../session/judge.js';
import type { Match } from '../../session/match.js';
import { ownGameOf, standInFor } from '../../session/own-game.js';
import { type Change, isSwitchedOn, type Playing } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import { type Choice, radios } from '../../ui/fields.js';
import { figureStyles } from '../../ui/figures.styles.js';
import type { Place, View } from '../../view/context.js';
import type { Feature, FeatureHost } from '../feature.js';
import { groupName, groupView } from './group-view.js';
import {
  figuresOf,
  type Group,
  groupKeyOf,
  groupsOf,
  isTooShort,
  oldestFirst,
  REVISIONS,
  TALLIES,
  type Tally,
} from './tallies.js';

/** Of cleared games, this many may still be lying finished on a board. */
const IDS_REMEMBERED = 20;

const statisticsStyles = css`
  .statistics h4 {
    margin-top: 1em;
  }

  .statistics .choices {
    --column: 16em;
  }

  .dots {
    stroke: var(--ink);
    stroke-width: 6;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
`;

addEnglish(SHARED_ENGLISH, STATISTICS_ENGLISH);

export class Statistics implements Feature {
  readonly styles = [figureStyles, statisticsStyles];
  /** The groups are worked out when they are shown, and again only after a change. */
  #summed?: { tallies: readonly Tally[]; open: string; groups: Group[] };
  /** The key of the group that the player has picked. */
  #picked?: string;
  #isConfirming = false;
  #seen?: Game;
  #panel?: Playing['panel'];
  readonly #watching = new Task();
  /** It waits for a game's end or a panel, since reading years of games would hold up the page's load. */
  readonly #judge: Judge<Tally>;
  readonly #ledger: Ledger<Tally>;
  readonly #attempts: Ledger<Attempt>;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#ledger = new Ledger(TALLIES, host);
    this.#attempts = new Ledger(ATTEMPTS, host);
    this.#judge = new Judge(host, {
      waiting: () => this.#ledger.where(({ unjudged }) => unjudged),
      judge: (tally, signal) => this.#addSkill(tally, signal),
    });
  }

  /** Another device's result of a challenge is left out while the attempt here can still be finished. */
  get groups(): Group[] {
    const tallies = this.#ledger.all();
    const recent = this.#attempts.where(({ subject = '' }) => canBeFinished(dateOf({ subject })));
    const ids = thoseThatCount(recent)
      .filter((attempt) => !isFinished(attempt))
      .map((attempt) => gameOf(attempt).id);
    const open = ids.join();
    if (tallies !== this.#summed?.tallies || open !== this.#summed.open) {
      const counted = tallies.filter(({ id, subject = id }) => !ids.includes(subject));
      this.#summed = { tallies, open, groups: groupsOf(counted) };
    }
    return this.#summed.groups;
  }

  follow({ options, match, panel }: Playing, change?: Change): void {
    if (!options || !isSwitchedOn({ options }, 'statistics')) return this.disconnect();
    this.#watching.follow([options.storageKey], (signal) =>
      this.#ledger.watch(signal, () => this.#judge.look()),
    );
    if (match.game !== this.#seen) this.#count(match, change?.type === 'play');
    this.#seen = match.game;
    if (panel && panel !== this.#panel) {
      this.#picked = undefined;
      this.#isConfirming = false;
      this.#judge.tryAgain();
    }
    this.#panel = panel;
  }

  disconnect(): void {
    this.#watching.stop();
    this.#judge.stop();
  }

  draw(place: Place, { state, match, words }: View): unknown {
    if (place !== 'record' || !isSwitchedOn(state, 'statistics')) return undefined;
    const hasGames = this.groups.length > 0;
    return html`<section class="statistics">
      <h3 tabindex="-1" class=${hasGames ? '' : 'heir'}>${words.t('statistics')}</h3>
      ${hasGames ? this.#groupsView(match, words) : html`<p>${words.t('statsNone')}</p>`}
    </section>`;
  }

  #groupsView(match: Match, words: Translator): TemplateResult {
    const { groups } = this;
    const wanted = this.#picked ?? groupKeyOf(match);
    const group = groups.find(({ key }) => key === wanted) ?? groups[0];
    const choices = groups.map((one): Choice<string> => [one.key, ...groupName(one, words)]);
    const pick = (key: string): void => {
      this.#picked = key;
      this.#host.redraw();
    };
    const [company, rules] = groupName(group, words);
    // Unlike a select, this wraps a long name.
    const picker = html`<details>
      <summary>${words.t('statsGroup')}</summary>
      <div role="radiogroup" aria-label=${words.t('statsGroup')}>
        ${radios('statistics', choices, group.key, pick)}
      </div>
    </details>`;
    return html`${groups.length > 1 ? picker : nothing}
      <p><b>${company}</b> · ${rules}</p>
      ${groupView(group, words)} ${this.#clearing(words)}`;
  }

  /** The safe answer takes the place, and the focus, of the button that asked. */
  #clearing({ t }: Translator): TemplateResult {
    const confirm = (isConfirming: boolean): void => {
      this.#isConfirming = isConfirming;
      this.#host.redraw();
    };
    return this.#isConfirming
      ? html`<p role="alert">${t('statsConfirm')}</p>
          <button class="heir" @click=${() => confirm(false)}>${t('statsKeep')}</button>
          <button @click=${() => this.#clear()}>${t('recordConfirmClear')}</button>`
      : html`<button class="heir" @click=${() => confirm(true)}>${t('statsClear')}</button>`;
  }

  #clear(): void {
    const all = this.#ledger.all();
    const latest = oldestFirst(all).slice(-IDS_REMEMBERED);
    this.#ledger.remove(all);
    this.#ledger.add(
      ...latest.map(({ id, at, subject }) => ({
        id,
        at,
        subject,
        revision: REVISIONS.cleared,
        count: 0,
      })),
    );
    this.#isConfirming = false;
    this.#judge.look();
  }

  /** A game that was cleared counts again only if it has just been played again. */
  #count(match: Match, hasJustEnded: boolean): void {
    const own = ownGameOf(match);
    if (!own) return;
    const { id, game, seat, standIns } = own;
    const known = this.#ledger.where((row) => (row.subject ?? row.id) === id);
    // The daily challenge can end here although another device's attempt has been imported.
    const isAttempt = match.ruling?.isOneAttempt;
    const isCounted = known.some((row) => row.figures && (!isAttempt || isFromHere(row)));
    if (isCounted || (known.length && !hasJustEnded)) return;
    const figures = figuresOf(own);
    if (isTooShort(own, figures)) return;
    const { device } = this.#ledger;
    const daily = isAttempt && challengeOf(game);
    const names = daily
      ? {
          id: `${id} ${device}`,
          subject: id,
          device,
          challenge: subjectOf(daily.date, daily.series),
        }
      : { id };
    const unjudged = !match.notes.hints && {
      unjudged: { game: serializeGame(game), seat, standIns },
    };
    const revision = unjudged ? REVISIONS.unjudged : REVISIONS.judged;
    this.#ledger.add({ ...names, at: Date.now(), revision, figures, ...unjudged });
    this.#judge.look();
  }

  async #addSkill({ figures, unjudged, ...row }: Tally, signal: AbortSignal): Promise<void> {
    const { game: text, ...own } = unjudged as Required<Tally>['unjudged'];
    const game = parseGame(text);
    const { seats } = await this.#host.session.winTables.ask(
      { ...moverPosition(game), signal },
      (_, options) => reviewOwnMoves(game, standInFor(own), options),
    );
    const { skill } = seats[own.seat];
    const judged = figures && { ...figures, skill: skill === undefined ? skill : rounded(skill) };
    // The statistics may have been cleared meanwhile.
    if (this.#ledger.get(row.id)?.unjudged)
      this.#ledger.add({ ...row, revision: REVISIONS.judged, figures: judged });
  }
}
