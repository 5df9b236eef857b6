/** A panel's group of controls for one setting, which says so if the host has locked it. */

import { html, nothing, type TemplateResult } from 'lit';
import type { SettingName } from '../session/settings.js';
import { isLocked } from '../session/state.js';
import type { View } from '../view/context.js';

export function settingGroup(
  { state, words: { t } }: View,
  name: SettingName,
  legend: string,
  body: unknown,
): TemplateResult {
  const isFixed = isLocked(state, name);
  return html`<fieldset ?disabled=${isFixed}>
    <legend>${legend} ${isFixed ? html`<small>${t('locked')}</small>` : nothing}</legend>
    ${body}
  </fieldset>`;
}
