/** Statistics: counts each of the player's finished games once, and shows them beside the record. */

import { css, html, type TemplateResult } from 'lit';
import type { Game } from '../../../game/game.js';
import { parseGame, serializeGame } from '../../../game/saved-game.js';
import { isFromHere } from '../../../portal/rows.js';
import { reviewGame } from '../../../review/review-game.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { STATISTICS_ENGLISH } from '../../../words/english/statistics.js';
import { addEnglish, type Translator } from '../../../words/translator.js';
import { Ledger, rounded } from '../../persistence/ledger.js';
import { Judge } from '../../session/judge.js';
import type { Match } from '../../session/match.js';
import { ownGameOf } from '../../session/own-game.js';
import { type Change, isSwitchedOn, type Playing } from '../../session/state.js';
import { Task } from '../../session/waits.js';
import { type Choice, select } from '../../ui/fields.js';
import { figureStyles } from '../../ui/figures.styles.js';
import type { Place, View } from '../../view/context.js';
import type { Feature, FeatureHost } from '../feature.js';
import { groupName, groupView } from './group-view.js';
import {
  figuresOf,
  type Group,
  groupKeyOf,
  groupsOf,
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
  #summed?: { tallies: readonly Tally[]; groups: Group[] };
  /** The key of the group that the player has picked. */
  #picked?: string;
  #isConfirming = false;
  #seen?: Game;
  #panel?: Playing['panel'];
  readonly #watching = new Task();
  /** It waits for a game's end or a panel, since reading years of games would hold up the page's load. */
  readonly #judge: Judge<Tally>;
  readonly #ledger: Ledger<Tally>;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#ledger = new Ledger(TALLIES, host);
    this.#judge = new Judge(host, {
      waiting: () => this.#ledger.where(({ unjudged }) => unjudged),
      judge: (tally, signal) => this.#addSkill(tally, signal),
    });
  }

  get #groups(): Group[] {
    const tallies = this.#ledger.all();
    if (tallies !== this.#summed?.tallies) this.#summed = { tallies, groups: groupsOf(tallies) };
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
    return html`<section class="statistics">
      <h3 tabindex="-1" class=${this.#groups.length ? '' : 'heir'}>${words.t('statistics')}</h3>
      ${this.#groups.length ? this.#groupsView(match, words) : html`<p>${words.t('statsNone')}</p>`}
    </section>`;
  }

  #groupsView(match: Match, words: Translator): TemplateResult {
    const groups = this.#groups;
    const wanted = this.#picked ?? groupKeyOf(match);
    const group = groups.find(({ key }) => key === wanted) ?? groups[0];
    const choices = groups.map((one): Choice<string> => [one.key, groupName(one, words)]);
    const pick = (key: string): void => {
      this.#picked = key;
      this.#host.redraw();
    };
    const name =
      groups.length > 1
        ? select(words.t('statsGroup'), choices, group.key, pick)
        : html`<p>${groupName(group, words)}</p>`;
    return html`${name} ${groupView(group, words)} ${this.#clearing(words)}`;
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
    const { id, game, seat } = own;
    const known = this.#ledger.where((row) => (row.subject ?? row.id) === id);
    // The daily challenge can end here although another device's attempt has been imported.
    const isAttempt = match.ruling?.isOneAttempt;
    const isCounted = known.some((row) => row.figures && (!isAttempt || isFromHere(row)));
    if (isCounted || (known.length && !hasJustEnded)) return;
    const { device } = this.#ledger;
    const names = isAttempt ? { id: `${id} ${device}`, subject: id, device } : { id };
    const unjudged = !match.notes.hints && { unjudged: { game: serializeGame(game), seat } };
    const revision = unjudged ? REVISIONS.unjudged : REVISIONS.judged;
    this.#ledger.add({ ...names, at: Date.now(), revision, figures: figuresOf(own), ...unjudged });
    this.#judge.look();
  }

  async #addSkill({ figures, unjudged, ...row }: Tally, signal: AbortSignal): Promise<void> {
    const { game: text, seat } = unjudged as Required<Tally>['unjudged'];
    const game = parseGame(text);
    const { seats } = await this.#host.session.advisor.ask(
      { rules: game.setup.rules, signal },
      (_, options) => reviewGame(game, options),
    );
    const { skill } = seats[seat];
    const judged = figures && { ...figures, skill: skill === undefined ? skill : rounded(skill) };
    // The statistics may have been cleared meanwhile.
    if (this.#ledger.get(row.id)?.unjudged)
      this.#ledger.add({ ...row, revision: REVISIONS.judged, figures: judged });
  }
}
