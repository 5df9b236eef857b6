/** Where a player types the name that the others will see. */

import { html, type TemplateResult } from 'lit';
import { LONGEST_PLAYER_NAME } from '../../../rooms/protocol.js';
import type { Translator } from '../../../words/translator.js';
import { labelled } from '../../ui/fields.js';

export function nameForm(
  { t }: Translator,
  { name, action }: { name: string; action: string },
  take: (name: string) => void,
): TemplateResult {
  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    take((event.target as HTMLFormElement).querySelector('input')?.value ?? '');
  };
  const field = html`<input
    class="heir"
    autofocus
    autocomplete="nickname"
    dir="auto"
    maxlength=${LONGEST_PLAYER_NAME}
    value=${name}
  />`;
  return html`<form class="row" @submit=${submit}>
    ${labelled(t('yourName'), field)} <button class="primary">${action}</button>
  </form>`;
}
