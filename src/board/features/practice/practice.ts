/** Practice: its button, and its dialog. */

import { html, type TemplateResult } from 'lit';
import { makePositionLink } from '../../../review/position-link.js';
import { PRACTICE_ENGLISH } from '../../../words/english/practice.js';
import { SHARED_ENGLISH } from '../../../words/english/shared.js';
import { addEnglish, type Translator } from '../../../words/translator.js';
import { isAlwaysRefereed } from '../../session/settings.js';
import { isSwitchedOn, type Playing } from '../../session/state.js';
import { featureButton } from '../../ui/feature-button.js';
import { fieldStyles } from '../../ui/fields.styles.js';
import { figureStyles } from '../../ui/figures.styles.js';
import { pageDialog } from '../../ui/page.js';
import { pageStyles } from '../../ui/page.styles.js';
import { linkTo, shareLink } from '../../ui/sharing.js';
import type { Place, View } from '../../view/context.js';
import type { Feature, FeatureHost } from '../feature.js';
import type { Lesson } from './lesson.js';
import { pressLessonKey } from './lesson-keys.js';
import { lessonView } from './lesson-view.js';
import { practiceStyles } from './practice.styles.js';
import { progressView } from './progress-view.js';
import { type Absence, Tutor } from './tutor.js';

const ICON = 'M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12h.01';

addEnglish(SHARED_ENGLISH, PRACTICE_ENGLISH);

export class Practice implements Feature {
  readonly styles = [pageStyles, fieldStyles, figureStyles, practiceStyles];
  readonly #tutor: Tutor;
  readonly #host: FeatureHost;

  constructor(host: FeatureHost) {
    this.#host = host;
    this.#tutor = new Tutor(host);
  }

  follow(state: Playing): void {
    this.#tutor.follow(state);
  }

  disconnect(): void {
    this.#tutor.disconnect();
  }

  draw(place: Place, view: View): unknown {
    const { state, words } = view;
    // A board that has no New game has room for it among the tools.
    const home = isAlwaysRefereed(state.options) ? 'tools' : 'modes';
    if (place === home && isSwitchedOn(state, 'practice')) {
      return featureButton(view, { name: 'practice', icon: ICON, opens: 'practice' });
    }
    if (place !== 'panel' || state.panel?.name !== 'practice') return undefined;
    const tutor = this.#tutor;
    const { showing } = tutor;
    const page = html`<div>
      ${typeof showing === 'string' ? this.#absence(showing, words) : this.#lesson(showing, view)}
      ${progressView(tutor.deck, words)}
    </div>`;
    return pageDialog(view, words.t('practice'), page);
  }

  /** The board's own keys work here too. */
  takesKey(symbol: string, event: KeyboardEvent): boolean {
    const isOpen = this.#host.session.state.panel?.name === 'practice';
    return isOpen && pressLessonKey(symbol, event, this.#tutor);
  }

  #lesson(lesson: Lesson, { state, words }: View): TemplateResult {
    const { t } = words;
    const after = html`<p>
      <button class="primary heir" @click=${() => this.#tutor.next()}>${t('practiceNext')}</button>
    </p>`;
    return html`${lessonView(lesson, words, this.#tutor, { after, note: t('practiceComesBack') })}
    ${shareLink(t('practiceLink'), linkTo(state, makePositionLink(lesson.position)), words)}`;
  }

  #absence(absence: Absence, { t }: Translator): TemplateResult {
    if (absence === 'practiceFinding') {
      return html`<label class="field waiting lesson-wait heir" tabindex="-1">
        ${t(absence)} <progress></progress>
      </label>`;
    }
    const action = t(absence === 'practiceFailed' ? 'tryAgain' : 'practiceNext');
    return html`<p role="alert">${t(absence)}</p>
      <button class="heir" ?hidden=${absence === 'practiceNone'} @click=${() => this.#tutor.next()}>
        ${action}
      </button>`;
  }
}
