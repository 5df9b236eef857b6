/** The advisor's element: what it remembers, and which page is on view. */

import {
  type CSSResultGroup,
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cupsKey, type Die } from '../../game/cup.js';
import { moverPosition } from '../../game/position.js';
import { bestCups, type RatedCup } from '../../players/best-cups.js';
import { loadStrategy, type Strategy } from '../../players/strategy.js';
import { adoptStyles } from '../../portal/adopt-styles.js';
import { DoublePressGuard } from '../../portal/double-press.js';
import { type GameStore, joinPortal } from '../../portal/store.js';
import { ADVISOR_ENGLISH } from '../../words/english/advisor.js';
import { SCOREPAD_ENGLISH } from '../../words/english/scorepad.js';
import { SHARED_ENGLISH } from '../../words/english/shared.js';
import { isRightToLeft } from '../../words/narration.js';
import { addEnglish } from '../../words/translator.js';
import { FocusController } from '../element/focus-controller.js';
import { symbolOf } from '../element/keyboard.js';
import { LanguageFollower } from '../element/language-follower.js';
import { NO_STORAGE } from '../session/settings.js';
import { TROUBLES } from '../session/state.js';
import { Task } from '../session/waits.js';
import { cupStyles } from '../ui/cups.styles.js';
import { fieldStyles } from '../ui/fields.styles.js';
import { keyStyles } from '../ui/keys.styles.js';
import { pageStyles } from '../ui/page.styles.js';
import { tabsView } from '../ui/tabs.js';
import { boardStyles } from '../view/board.styles.js';
import { dialogStyles } from '../view/dialog.styles.js';
import { diceStyles } from '../view/dice.styles.js';
import { lidStyles } from '../view/lid.styles.js';
import { themeStyles } from '../view/theme.styles.js';
import { advisorStyles } from './advisor.styles.js';
import { dicePage } from './dice-page.js';
import { isTotal, stepForKey } from './entry-pads.js';
import { afterStep, isUnderWay, type Followed, following } from './following.js';
import { gamePage, type GameContext } from './game-page.js';
import { gamePageStyles } from './game-page.styles.js';
import { gameOf, ownedDice, rulesOf } from './preparing.js';
import { preparingStyles } from './preparing.styles.js';
import {
  ADVISOR_GAME,
  type Preparation,
  readGame,
  type SavedAdvisor,
  UNPREPARED,
  writeGame,
} from './saved-advisor.js';
import { setUpPage } from './set-up-page.js';
import { situationAt } from './situation.js';
import { SlowAnswer } from './slow-answer.js';

type Tab = 'dice' | 'setUp' | 'game';

const CUPS_SHOWN = 3;

addEnglish(SHARED_ENGLISH, SCOREPAD_ENGLISH, ADVISOR_ENGLISH);

/**
 * Advice for the dice game of Kingdom Come: Deliverance: which dice to take, and what to do with each roll.
 *
 * @tagname farkle-advisor
 *
 * @attr {string} lang - A language tag. By default the nearest `lang` above, or else English.
 *
 * @csspart board - The whole box.
 * @csspart lid - The surface with the scores.
 * @csspart advice - The felt with the latest roll and its advice.
 * @csspart key - Each key.
 * @csspart die - The face of each die.
 */
export class FarkleAdvisor extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = { storageKey: { attribute: 'storage-key' } };
  /** @internal */
  static override styles: CSSResultGroup = [
    themeStyles,
    boardStyles,
    lidStyles,
    diceStyles,
    dialogStyles,
    pageStyles,
    fieldStyles,
    cupStyles,
    keyStyles,
    advisorStyles,
    preparingStyles,
    gamePageStyles,
  ];

  /** Where the dice and the game are saved; `none` saves nothing. By default, one place for the whole site. */
  declare storageKey: string | null;

  #preparation = UNPREPARED;
  #followed?: Followed;
  #tab: Tab = 'dice';
  #isAsking = false;
  #store?: GameStore<SavedAdvisor>;
  readonly #watching = new Task();
  readonly #search = new SlowAnswer<RatedCup[]>(() => this.requestUpdate());
  readonly #table = new SlowAnswer<Strategy>(() => this.requestUpdate());
  readonly #language = new LanguageFollower(
    this,
    () => '',
    ({ message }) => console.warn(`farkle-board: ${message}`),
  );

  constructor() {
    super();
    this.storageKey = null;
    new DoublePressGuard(this);
    new FocusController(this, () => false);
  }

  /** @internal */
  override connectedCallback(): void {
    super.connectedCallback();
    adoptStyles(
      this.renderRoot as ShadowRoot,
      (this.constructor as typeof FarkleAdvisor).elementStyles,
    );
    this.requestUpdate();
  }

  /** @internal */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watching.stop();
    this.#search.pause();
    this.#table.pause();
  }

  /** @internal */
  protected override createRenderRoot(): ShadowRoot {
    return this.shadowRoot ?? this.attachShadow({ mode: 'open' });
  }

  /** @internal */
  protected override willUpdate(): void {
    if (!this.isConnected) return;
    this.#watching.follow([this.#key], (signal) => this.#watch(signal));
    if (this.#tab === 'setUp') {
      const [dice, rules] = [ownedDice(this.#preparation), rulesOf(this.#preparation)];
      this.#search.ask(JSON.stringify([dice, rules.target]), (watch) =>
        bestCups(dice, { rules, count: CUPS_SHOWN, ...watch }),
      );
    } else this.#search.pause();
    if (this.#tab === 'game' && this.#followed) {
      const { rules, cups } = moverPosition(this.#followed.game);
      this.#table.ask(`${rules.target} ${cupsKey(cups)}`, (watch) =>
        loadStrategy({ rules, cups, ...watch }),
      );
    }
  }

  /** @internal */
  protected override render(): TemplateResult {
    const { words, isBlank } = this.#language;
    const { t } = words;
    const current = this.#tab;
    const tabs: [Tab, string][] = [
      ['dice', t('tabDice')],
      ['setUp', t('tabSetUp')],
    ];
    if (this.#followed) tabs.push(['game', t('tabGame')]);
    const trouble = this.#key && this.#store?.trouble(this.#key);
    return html`<div class="advisor" ?data-game=${current === 'game'}>
      <div
        class="board paper"
        part="board"
        role="group"
        aria-label=${t('advisor')}
        lang=${words.lang}
        dir=${isRightToLeft(words) ? 'rtl' : 'ltr'}
        data-look
        data-tab=${current}
        ?data-blank=${isBlank}
        tabindex="-1"
        @keydown=${this.#onKey}
      >
        <header>${tabsView({ label: t('advisor'), tabs, current, show: this.#turnTo })}</header>
        ${trouble ? html`<p class="warning" role="alert">${t(TROUBLES[trouble])}</p>` : nothing}
        ${keyed(current, html`<div role="tabpanel" aria-labelledby="tab-${current}">${this.#page()}</div>`)}
      </div>
    </div>`;
  }

  get #key(): string | undefined {
    const key = this.storageKey?.trim() || 'advisor';
    return key.toLowerCase() === NO_STORAGE ? undefined : key;
  }

  /** The dice that the next game is played with, once they are known. */
  get #cup(): readonly Die[] | undefined {
    return this.#preparation.cup ?? this.#search.answer?.[0].cup;
  }

  /** Reads what is stored, now and whenever another window or an import changes it. */
  #watch(signal: AbortSignal): void {
    const key = this.#key;
    if (!key) return;
    const store = (this.#store ??= joinPortal(ADVISOR_GAME));
    const read = (): void => {
      const { game, ...preparation }: SavedAdvisor = store.read(key) ?? UNPREPARED;
      this.#preparation = preparation;
      this.#followed = readGame(game);
      if (!game && this.#tab === 'game') this.#tab = 'setUp';
      this.requestUpdate();
    };
    signal.addEventListener(
      'abort',
      store.subscribe((changed) => changed === key && read()),
    );
    read();
    this.#tab = isUnderWay(this.#followed)
      ? 'game'
      : ownedDice(this.#preparation).length
        ? 'setUp'
        : 'dice';
  }

  #save(changes: Partial<Preparation>, followed = this.#followed): void {
    this.#preparation = { ...this.#preparation, ...changes };
    this.#followed = followed;
    if (this.#key)
      this.#store?.write(this.#key, {
        ...this.#preparation,
        game: followed && writeGame(followed),
      });
    this.requestUpdate();
  }

  readonly #turnTo = (tab: Tab): void => {
    this.#tab = tab;
    this.#isAsking = false;
    // A button at the foot of a long page leads to the top of the next, and a game needs the whole of a phone.
    if (tab === 'game' || this.getBoundingClientRect().top < 0) this.scrollIntoView();
    this.requestUpdate();
  };

  readonly #start = (): void => {
    const cup = this.#cup;
    if (!cup) return;
    this.#isAsking = !this.#isAsking && isUnderWay(this.#followed);
    if (this.#isAsking) return this.requestUpdate();
    this.#save({}, following(gameOf(this.#preparation, cup)));
    this.#turnTo('game');
  };

  #playing(followed: Followed): GameContext {
    const situation = situationAt(followed, this.#table.answer);
    // Until the page is drawn again, its keys are those of a state that has been left.
    const goTo = (next: () => Followed | undefined): void => {
      if (followed === this.#followed) this.#save({}, next());
    };
    return {
      followed,
      situation,
      words: this.#language.words,
      table: this.#table,
      take: (step) =>
        goTo(() =>
          afterStep(
            followed,
            followed.move || 'correct' in step ? step : { move: situation.move, ...step },
          ),
        ),
      undo: () => goTo(() => followed.before),
      setUp: () => this.#turnTo('setUp'),
    };
  }

  #page(): TemplateResult {
    if (this.#tab === 'game' && this.#followed) return gamePage(this.#playing(this.#followed));
    const context = {
      preparation: this.#preparation,
      words: this.#language.words,
      change: (changes: Partial<Preparation>) => this.#save(changes),
    };
    if (this.#tab === 'dice') return dicePage(context, () => this.#turnTo('setUp'));
    return setUpPage({
      ...context,
      search: this.#search,
      cup: this.#cup,
      isAsking: this.#isAsking,
      start: this.#start,
      keepPlaying: () => this.#turnTo('game'),
    });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const { key, repeat, ctrlKey, metaKey, altKey, target } = event;
    if (this.#tab !== 'game' || !this.#followed || repeat || ctrlKey || metaKey || altKey) return;
    const playing = this.#playing(this.#followed);
    const { typed } = this.#followed;
    const isEnter =
      key === 'Enter' && isTotal(typed) && !(target as Element).matches('button, summary');
    const step = isEnter ? { total: typed } : stepForKey(playing, symbolOf(event));
    if (step) playing.take(step);
    else if (key === 'Backspace') playing.undo();
    else return;
    event.preventDefault();
    // Enter then banks what was typed, whichever key was pressed before.
    this.renderRoot.querySelector<HTMLElement>('.pad')?.focus({ preventScroll: true });
  };
}
