/** Settings: what applies at once. The next game is chosen under New game. */

import { html, nothing, type TemplateResult } from 'lit';
import { LOOKS, type Settings, SPEEDS } from '../../session/settings.js';
import { isLocked, settingsOf } from '../../session/state.js';
import { checkbox, type Choice, radios } from '../../ui/fields.js';
import { settingGroup } from '../../ui/setting-group.js';
import type { View } from '../../view/context.js';
import { languageChoice } from './language-choice.js';
import { backupView } from './portal-views.js';
import { resignView } from './resign.js';

function switches({ state, send, words: { t } }: View): unknown {
  const settings = settingsOf(state);
  const choose = (choices: Partial<Settings>): void => send({ type: 'choose', choices });
  const toggle = (name: 'sound' | 'liveChance' | 'remarks', label: string): unknown =>
    !isLocked(state, name) && checkbox(label, settings[name], (on) => choose({ [name]: on }));
  const hasCoach = settings.hints === 'on';
  const boxes = [
    toggle('sound', t('sound')),
    !isLocked(state, 'tips') &&
      checkbox(t('tips'), settings.tips === 'on', (on) => choose({ tips: on ? 'on' : 'off' })),
    hasCoach && toggle('liveChance', t('showChance')),
    hasCoach && toggle('remarks', t('showRemarks')),
  ].filter(Boolean);
  if (!boxes.length) return nothing;
  return html`<fieldset>
    <legend>${t('whilePlaying')}</legend>
    ${boxes}
  </fieldset>`;
}

export function settingsPanel(view: View, replayForm: TemplateResult): TemplateResult {
  const { state, send, words } = view;
  const { t } = words;
  const oneOf = (
    name: 'speed' | 'look',
    values: readonly Settings['speed' | 'look'][],
  ): TemplateResult => {
    const choices = values.map((value): Choice<string> => [value, t(value)]);
    const choose = (value: string): void => send({ type: 'choose', choices: { [name]: value } });
    return settingGroup(
      view,
      name,
      t(name),
      radios(name, choices, settingsOf(state)[name], choose),
    );
  };
  return html`${oneOf('speed', SPEEDS)} ${switches(view)}
    ${isLocked(state, 'look') ? nothing : oneOf('look', LOOKS)}
    ${isLocked(state, 'language') ? nothing : languageChoice(view)}
    <div class="folds">
      <details>
        <summary>${t('backup')}</summary>
        ${backupView(words)}
      </details>
      <details>
        <summary>${t('watchReplay')}</summary>
        ${replayForm}
      </details>
      ${resignView(view)}
    </div>`;
}
