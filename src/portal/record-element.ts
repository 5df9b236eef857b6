/** `<game-record>`: a game's record as marks and totals. */

import { html, LitElement, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { adoptStyles } from './adopt-styles.js';
import { controlStyles } from './control-styles.js';
import { DoublePressGuard } from './double-press.js';
import { COLUMNS, drawMarks, markStyles } from './marks.js';
import { type RecordMessages, recordMessages, type SomeMessages } from './messages.js';
import { type GameRecord, openRecord, type Outcome, type RecordGroup } from './record.js';
import { recordStyles } from './record-styles.js';
import { GAME_ID } from './store.js';

/** More rows than this scroll. */
const MOST_ROWS = 6;
/** How many outcomes a screen reader is told one by one. */
const SPOKEN_OUTCOMES = 10;

/** A game may store the names from its code: `tenRounds, lastTurn false` reads `Ten rounds, last turn: no`. */
function inPlainWords(name: string): string {
  return name
    .replace(/\b[a-z]{2,}(?:[A-Z][a-z]*)+\b/g, (word) =>
      word.replace(/[A-Z]/g, ' $&').toLowerCase(),
    )
    .replace(/ true(?=,|$)/g, ': yes')
    .replace(/ false(?=,|$)/g, ': no')
    .replace(/(^|\+ )[a-z](?![A-Z])/g, (start) => start.toUpperCase());
}

function plainLabel({ variant, level }: RecordGroup): string {
  return [level, variant].filter(Boolean).map(inPlainWords).join(' · ');
}

/**
 * Shows a mark for each finished game, by rule set and level, and follows changes in any tab.
 *
 * @tagname game-record
 * @csspart group - The label, totals and marks of one rule set and level.
 * @csspart button - Each button.
 * @cssprop --game-record-win - The colour of a win.
 * @cssprop --game-record-loss - The colour of a loss.
 */
export class GameRecordElement extends LitElement {
  static override styles = [controlStyles, markStyles, recordStyles];

  static override properties = {
    game: {},
    label: { attribute: false },
    messages: { attribute: false },
  };

  /** The id that the game gives to `openRecord`. */
  declare game: string | undefined;
  /** Names a group. By default, its level and variant, in plain words. */
  declare label: ((group: RecordGroup) => string) | undefined;
  /** Words in place of the English ones. */
  declare messages: SomeMessages<RecordMessages> | undefined;

  #record: GameRecord | undefined;
  #unsubscribe: (() => void) | undefined;
  /** Undefined once the record has changed. */
  #groups: RecordGroup[] | undefined;
  #step: 'showing' | 'asking' | 'cleared' = 'showing';

  constructor() {
    super();
    new DoublePressGuard(this);
  }

  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(this.renderRoot as ShadowRoot, GameRecordElement.styles);
    if (this.hasUpdated) this.#open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#unsubscribe?.();
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (changed.has('game')) this.#open();
  }

  #open(): void {
    const { game } = this;
    const usable = typeof game === 'string' && GAME_ID.test(game);
    if (game && !usable) console.warn(`<game-record>: game must be like ${GAME_ID}; got ${game}`);
    this.#unsubscribe?.();
    this.#record = usable ? openRecord(game) : undefined;
    if (this.isConnected) this.#unsubscribe = this.#record?.subscribe(() => this.#reload());
    this.#reload();
  }

  /** Also withdraws the question, which was about the record as it stood. */
  #reload(): void {
    this.#groups = undefined;
    this.#step = 'showing';
    this.requestUpdate();
  }

  /** Each step removes the button that led to it, so focus has to move on. */
  async #goTo(step: 'showing' | 'asking' | 'cleared', focus: string): Promise<void> {
    this.#step = step;
    this.requestUpdate();
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(focus)?.focus();
  }

  #clear(): void {
    this.#record?.clear();
    this.#reload();
    void this.#goTo('cleared', '.none');
  }

  #keep(): void {
    void this.#goTo('showing', '#clear');
  }

  /** Escape answers the question, rather than closing a dialog around the element. */
  #cancelOnEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    // The key comes up on the button that has focus by then.
    this.renderRoot.addEventListener('keyup', (up) => up.stopPropagation(), { once: true });
    this.#keep();
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#record) return nothing;
    const troubles = { ...recordMessages.troubles, ...this.messages?.troubles };
    const words = { ...recordMessages, ...this.messages, troubles };
    const groups = (this.#groups ??= this.#record.groups());
    const trouble = this.#record.trouble();
    const none = this.#step === 'cleared' ? words.cleared : words.none;
    return html`
      ${
        groups.length === 0
          ? html`<p class="none" tabindex="-1">${none}</p>`
          : html`
              <ul>
                ${groups.map((group) => this.#group(group, words))}
              </ul>
              ${this.#step === 'asking' ? this.#question(groups, words) : this.#foot(groups, words)}
            `
      }
      <p class="notice fault" role="status">${trouble ? troubles[trouble] : nothing}</p>
    `;
  }

  #group(group: RecordGroup, words: RecordMessages): TemplateResult {
    const outcomes = group.results.map((result) => result.outcome);
    const spoken = outcomes.slice(-SPOKEN_OUTCOMES).map((outcome) => words[outcome]);
    return html`
      <li class="group" part="group">
        <p class="row heading">
          <span class="label">${(this.label ?? plainLabel)(group)}</span>
          <span class="totals">${words.totals(group.totals)}</span>
        </p>
        <div
          class="marks"
          role="img"
          aria-label=${words.latest(spoken)}
          tabindex=${outcomes.length > COLUMNS * MOST_ROWS ? 0 : nothing}
        >
          ${drawMarks(outcomes)}
        </div>
      </li>
    `;
  }

  #foot(groups: RecordGroup[], words: RecordMessages): TemplateResult {
    const outcomes: Outcome[] = ['win', 'loss'];
    if (groups.some((group) => group.totals.draw > 0)) outcomes.push('draw');
    return html`
      <div class="row foot">
        <ul class="row legend" aria-hidden="true">
          ${outcomes.map((each) => html`<li class="row">${drawMarks([each], 1)}${words[each]}</li>`)}
        </ul>
        <button id="clear" part="button" @click=${() => this.#goTo('asking', '#keep')}>
          ${words.clear}
        </button>
      </div>
    `;
  }

  #question(groups: RecordGroup[], words: RecordMessages): TemplateResult {
    const count = groups.reduce((sum, group) => sum + group.results.length, 0);
    return html`
      <div class="row" role="group" aria-labelledby="question" @keydown=${this.#cancelOnEscape}>
        <p id="question">${words.confirm(count)}</p>
        <button part="button" @click=${this.#clear}>${words.confirmClear}</button>
        <button id="keep" part="button" @click=${this.#keep}>${words.keep}</button>
      </div>
    `;
  }
}
