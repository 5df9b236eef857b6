/** The strategy card for the rules of the game on the board: in a dialog, and on paper. */

import { html, nothing, type TemplateResult } from 'lit';
import type { FarkleError } from '../../../game/errors.js';
import { type Rules, sameRules } from '../../../game/rules.js';
import { type StrategyCard, strategyCard } from '../../../players/strategy-card.js';
import { type CardSection, type CardText, cardText } from '../../../words/card-text.js';
import { isRightToLeft } from '../../../words/narration.js';
import type { Translator } from '../../../words/translator.js';
import type { Panel, Playing } from '../../session/state.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { pageDialog } from '../../ui/page.js';
import { pageStyles } from '../../ui/page.styles.js';
import { printAlone } from '../../ui/printing.js';
import { smallDice, table } from '../../ui/tables.js';
import type { Place, View } from '../../view/context.js';
import type { Feature, FeatureHost } from '../feature.js';
import { cardStyles, paperStyles } from './card.styles.js';

function sectionView({ title, text, table: figures }: CardSection): TemplateResult {
  const rows = figures?.rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : smallDice(cell))),
  );
  return html`<section>
    <h3>${title}</h3>
    <p>${text}</p>
    ${figures && rows ? table(title, figures.headers, rows) : nothing}
  </section>`;
}

function adviceView({ sections, result }: CardText): TemplateResult {
  return html`<div class="advice">${sections.map(sectionView)}</div>
    <p class="card-result">${result}</p>`;
}

function printout(text: CardText, words: Translator): TemplateResult {
  return html`<main
    lang=${words.lang}
    dir=${isRightToLeft(words) ? 'rtl' : 'ltr'}
    ?data-long=${text.sections.length > 3}
  >
    <h1>${words.t('board')} · ${text.title}</h1>
    <p>${text.subtitle}</p>
    ${adviceView(text)}
  </main>`;
}

/** A card, which is absent while it is being worked out. */
interface Work {
  rules: Rules;
  card?: StrategyCard;
  progress?: number;
  hasFailed?: boolean;
}

export class Card implements Feature {
  readonly styles = [pageStyles, fieldStyles, cardStyles];
  #panel?: Panel;
  /** The latest, which is shown again at once while the rules stay the same. */
  #work?: Work;
  #cannotPrint = false;
  #stop = new AbortController();
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
  }

  follow({ panel, match }: Playing): void {
    if (panel === this.#panel) return;
    this.disconnect();
    if (panel?.name !== 'card') return;
    this.#panel = panel;
    const { rules } = match.game.setup;
    if (!this.#work?.card || !sameRules(rules, this.#work.rules)) void this.#workOut(rules);
  }

  disconnect(): void {
    this.#stop.abort();
    this.#panel = undefined;
    this.#cannotPrint = false;
  }

  draw(place: Place, view: View): unknown {
    if (place !== 'panel' || !this.#panel || !this.#work) return undefined;
    return pageDialog(view, view.words.t('cardTitle'), this.#page(this.#work, view.words));
  }

  async #workOut(rules: Rules): Promise<void> {
    const { session, redraw, report } = this.#host;
    const work: Work = (this.#work = { rules });
    const { signal } = (this.#stop = new AbortController());
    const onProgress = (fraction: number): void => {
      const isNews = fraction.toFixed(2) !== work.progress?.toFixed(2);
      work.progress = fraction;
      if (isNews) redraw();
    };
    try {
      work.card = await session.winTables.ask({ rules, signal, onProgress }, (_expert, options) =>
        strategyCard({ ...options, rules }),
      );
    } catch (error) {
      work.hasFailed = true;
      report(error as FarkleError);
    }
    redraw();
  }

  #page({ rules, card, progress, hasFailed }: Work, words: Translator): TemplateResult {
    const { t } = words;
    if (hasFailed) {
      const retry = ({ target }: Event): void => {
        (target as Element).closest<HTMLElement>('.page')?.focus();
        void this.#workOut(rules);
        this.#host.redraw();
      };
      return html`<p role="alert">${t('cardFailed')}</p>
        <button @click=${retry}>${t('tryAgain')}</button>`;
    }
    if (!card) {
      return html`<label class="card-working"
        >${t('cardWorking')}<progress value=${progress ?? nothing}></progress
      ></label>`;
    }
    const text = cardText(card, rules, words);
    const print = async ({ target }: Event): Promise<void> => {
      const dialog = (target as Element).closest('dialog') as Element;
      const began = await printAlone(dialog, text.title, printout(text, words), [paperStyles]);
      this.#cannotPrint = !began;
      this.#host.redraw();
    };
    return html`<div class="card-top">
        <p>${text.subtitle}</p>
        <button class="primary" @click=${print}>${t('cardPrint')}</button>
      </div>
      <p class="error" role="alert">${this.#cannotPrint ? t('cardNoPrinting') : nothing}</p>
      ${adviceView(text)}`;
  }
}
