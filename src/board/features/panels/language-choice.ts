/** The player's choice of language. Each is listed under its own name for itself. */

import { html, nothing, type TemplateResult } from 'lit';
import { canonical, isBundledTranslation, languages } from '../../../words/languages.js';
import { settingsOf } from '../../session/state.js';
import { type Choice, select } from '../../ui/fields.js';
import type { View } from '../../view/context.js';

const ownNames = new Map<string, string>();

function ownName(tag: string): string {
  const name = ownNames.get(tag) ?? new Intl.DisplayNames(tag, { type: 'language' }).of(tag) ?? tag;
  ownNames.set(tag, name);
  return name.charAt(0).toLocaleUpperCase(tag) + name.slice(1);
}

export function languageChoice({ state, words, send }: View): TemplateResult {
  const { t } = words;
  const choices = [...new Set(languages().map(([tag]) => canonical(tag)))]
    .map((tag): Choice<string> => [tag, ownName(tag), '', tag])
    .sort(([, a], [, b]) => a.localeCompare(b, 'en'));
  const choose = (language: string): void => send({ type: 'choose', choices: { language } });
  const isTranslated = isBundledTranslation(words.lang);
  return html`<fieldset>
    <legend>${t('language')}</legend>
    ${select(t('language'), [['', t('languageOfPage')], ...choices], settingsOf(state).language, choose)}
    ${isTranslated ? html`<p><small>${t('modelWritten')}</small></p>` : nothing}
  </fieldset>`;
}
