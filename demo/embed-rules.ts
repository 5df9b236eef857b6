/** The embed page's Rules: a list of the presets, and a field for house rules. */

import { PRESET_TITLES } from './preset-titles.js';

const select = document.querySelector('select[name=rules]') as HTMLSelectElement;
const houseOption = document.getElementById('house-option') as HTMLOptionElement;
const houseField = document.getElementById('house-field') as HTMLElement;
const houseRules = document.getElementById('house-rules') as HTMLTextAreaElement;

/** The board's messages name a preset by its title, so that is what people type. */
function withPresetNames(text: string): string {
  return Object.entries(PRESET_TITLES).reduce(
    (result, [name, title]) =>
      title.includes(' ')
        ? result.replace(new RegExp(title.replace(' ', '\\s+'), 'i'), name)
        : result,
    text,
  );
}

/** The value of the `rules` attribute, which is empty for the default. */
export function chosenRules(): string {
  if (houseOption.selected) return withPresetNames(houseRules.value);
  return select.value === 'standard' ? '' : select.value;
}

export function showRules(rules: string): void {
  const isPreset = rules in PRESET_TITLES;
  select.value = isPreset ? rules : houseOption.value;
  if (!isPreset) houseRules.value = rules;
  houseField.hidden = isPreset;
}

select.prepend(...Object.entries(PRESET_TITLES).map(([name, title]) => new Option(title, name)));
showRules('standard');
select.addEventListener('input', () => (houseField.hidden = !houseOption.selected));
