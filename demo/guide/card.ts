/** The strategy card for any preset, on the page and on paper. */

import { PRESET_NAMES, type PresetName, strategyCard } from 'farkle-board/engine';
import type { CardSection, CardText } from 'farkle-board/words';
import { PRESET_TITLES } from '../preset-titles.js';
import { type Cell, fillTable, find } from './page.js';

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  ...content: Cell[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.append(...content);
  return made;
}

function diceOf(faces: number[]): Node {
  const dice = faces.map((face) => {
    const die = Object.assign(element('i'), { className: 'die' });
    die.dataset.face = `${face}`;
    return die;
  });
  const group = element('span', ...dice);
  group.setAttribute('role', 'img');
  group.setAttribute('aria-label', faces.join(' '));
  return group;
}

function sectionOf({ title, text, table }: CardSection): Node {
  const section = element('div', element('h4', title), element('p', text));
  if (!table) return section;
  const rows = table.rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : diceOf(cell))),
  );
  fillTable(section.appendChild(element('table')), table.headers, rows);
  return section;
}

function cardOf({ title, subtitle, sections, result }: CardText): Node[] {
  return [
    element('h3', `Farkle · ${title}`),
    element('p', subtitle),
    element('div', ...sections.map(sectionOf)),
    element('p', element('small', result)),
  ];
}

export function startCard(): void {
  const place = find<HTMLElement>('.strategy-card');
  const choice = find<HTMLSelectElement>('#card-rules');
  const print = find<HTMLButtonElement>('#card-print');
  let stop = new AbortController();

  async function show(): Promise<void> {
    stop.abort();
    const { signal } = (stop = new AbortController());
    const rules = choice.value as PresetName;
    const bar = element('progress');
    place.replaceChildren(element('label', 'Working out the card…', bar));
    print.disabled = true;
    try {
      const [card, words] = await Promise.all([
        strategyCard({ rules, signal, onProgress: (fraction) => (bar.value = fraction) }),
        import('farkle-board/words').then(({ loadWords }) => loadWords()),
      ]);
      signal.throwIfAborted();
      place.replaceChildren(...cardOf(words.card(card, rules)));
      print.disabled = false;
    } catch (error) {
      if (!signal.aborted) place.textContent = `The card could not be made: ${String(error)}`;
    }
  }

  choice.append(...PRESET_NAMES.map((name) => new Option(PRESET_TITLES[name], name)));
  choice.addEventListener('change', () => void show());
  print.addEventListener('click', () => {
    // Only for this button: the browser's own Print still gives the whole guide.
    document.documentElement.classList.add('card-only');
    addEventListener('afterprint', () => document.documentElement.classList.remove('card-only'), {
      once: true,
    });
    window.print();
  });
  // A card takes a few seconds, which only a reader who comes this far should spend.
  const watch = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    watch.disconnect();
    void show();
  });
  watch.observe(place);
}
