/** A row of tabs. The page of the one that is chosen is labelled by `tab-` and its name. */

import { html, type TemplateResult } from 'lit';
import { stepAlongLine } from './arrow-keys.js';

export interface Tabs<Tab extends string> {
  label: string;
  tabs: readonly (readonly [tab: Tab, title: string])[];
  current: Tab;
  /** Whether the chosen tab takes the focus as its dialog opens. */
  isInDialog?: boolean;
  show(tab: Tab): void;
}

export function tabsView<Tab extends string>({
  label,
  tabs,
  current,
  isInDialog,
  show,
}: Tabs<Tab>): TemplateResult {
  const turnTo = (tab: Tab, { target }: Event): void => {
    (target as Element)
      .closest('[role=tablist]')
      ?.querySelector<HTMLElement>(`#tab-${tab}`)
      ?.focus();
    show(tab);
  };
  const onKey = (event: KeyboardEvent): void => {
    const move = stepAlongLine(event);
    const index = tabs.findIndex(([tab]) => tab === current);
    if (move) turnTo(tabs[(index + tabs.length + move) % tabs.length][0], event);
  };
  const buttons = tabs.map(
    ([tab, title]) =>
      html`<button
        id="tab-${tab}"
        role="tab"
        aria-selected=${tab === current}
        tabindex=${tab === current ? 0 : -1}
        ?autofocus=${isInDialog && tab === current}
        @click=${(event: Event) => turnTo(tab, event)}
      >
        ${title}
      </button>`,
  );
  return html`<div role="tablist" aria-label=${label} @keydown=${onKey}>${buttons}</div>`;
}
