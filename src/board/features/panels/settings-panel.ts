/** Settings. None of them disturbs a game under way. */

import { html, nothing, type TemplateResult } from 'lit';
import { LEVEL_NAMES } from '../../../game/setup.js';
import { isUnderWay } from '../../session/match.js';
import {
  type FirstPlayer,
  isAlwaysRefereed,
  LOOKS,
  type SettingName,
  type Settings,
  SPEEDS,
} from '../../session/settings.js';
import { settingsOf } from '../../session/state.js';
import { checkbox, type Choice, radios, select } from '../../ui/fields.js';
import type { View } from '../../view/context.js';
import { languageChoice } from './language-choice.js';
import { playersEditor } from './players-editor.js';
import { resignView } from './resign.js';

/** The sections that have state of their own. */
export interface SettingsSections {
  rules: TemplateResult;
  backup: TemplateResult;
  replay: TemplateResult;
}

export function settingsPanel(view: View, sections: SettingsSections): TemplateResult {
  const { state, match, words } = view;
  const { t } = words;
  const settings = settingsOf(state);
  const choose = <Name extends SettingName>(name: Name, value: Settings[Name]): void =>
    view.send({ type: 'choose', choices: { [name]: value } });
  const isLocked = (name: SettingName): boolean => !!state.options?.locked.includes(name);
  const group = (name: SettingName, legend: string, body: unknown): TemplateResult =>
    html`<fieldset ?disabled=${isLocked(name)}>
      <legend>${legend} ${isLocked(name) ? html`<small>${t('locked')}</small>` : nothing}</legend>
      ${body}
    </fieldset>`;
  const oneOf = <Name extends 'level' | 'dice' | 'speed' | 'look'>(
    name: Name,
    choices: Choice<(typeof settings)[Name]>[],
  ): TemplateResult =>
    group(
      name,
      t(name),
      radios(name, choices, settings[name], (value) => choose(name, value)),
    );
  const toggle = (name: 'sound' | 'liveChance' | 'remarks', label: string): unknown =>
    isLocked(name) ? nothing : checkbox(label, settings[name], (on) => choose(name, on));

  const firsts: Choice<FirstPlayer>[] = [
    ['human', t('firstHuman')],
    ['computer', t('firstComputer')],
    ['random', t('firstRandom')],
    ...settings.players.map(({ name }, index): Choice<FirstPlayer> => [
      index + 1,
      name ?? t('player', { number: index + 1 }),
    ]),
  ];
  const first = select(t('firstPlayer'), firsts, settings.firstPlayer, (value) =>
    choose('firstPlayer', value),
  );
  const followsLevel = settings.players.some((player) => player.level === 'computer');
  const hasCoach = settings.hints === 'on';
  const toggles = [
    toggle('sound', t('sound')),
    isLocked('tips')
      ? nothing
      : checkbox(t('tips'), settings.tips === 'on', (on) => choose('tips', on ? 'on' : 'off')),
    hasCoach ? toggle('liveChance', t('showChance')) : nothing,
    hasCoach ? toggle('remarks', t('showRemarks')) : nothing,
  ];

  const nextGame = html`${isUnderWay(match.game) ? html`<p class="aside">${t('nextGame')}</p>` : nothing}
  ${resignView(view)}
  ${
    followsLevel
      ? oneOf(
          'level',
          LEVEL_NAMES.map((level) => [level, t(level), t(`${level}Flaw`)]),
        )
      : nothing
  }
  ${group('players', t('players'), playersEditor(view))}
  ${group('firstPlayer', t('firstPlayer'), first)}
  ${oneOf('dice', [
    ['virtual', t('virtualDice')],
    ['real', t('realDice')],
  ])}
  ${group('rules', t('rules'), sections.rules)}`;

  // The host's games, and the daily challenge, are not the player's to set up.
  return html`${isAlwaysRefereed(state.options) ? nothing : nextGame}
    ${oneOf(
      'speed',
      SPEEDS.map((speed) => [speed, t(speed)]),
    )}
    ${
      isLocked('look')
        ? nothing
        : oneOf(
            'look',
            LOOKS.map((look) => [look, t(look)]),
          )
    }
    ${isLocked('language') ? nothing : languageChoice(view)}
    ${
      toggles.some((shown) => shown !== nothing)
        ? html`<fieldset>
            <legend>${t('whilePlaying')}</legend>
            ${toggles}
          </fieldset>`
        : nothing
    }
    <h3>${t('backup')}</h3>
    ${sections.backup}
    <h3>${t('watchReplay')}</h3>
    ${sections.replay}`;
}
