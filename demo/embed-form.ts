/** The embed page's form, as attributes of the board. */

import type { Player, SettingChanges } from 'farkle-board';
import type { Attributes } from './embed-snippets.js';
import { chosenRules, showRules } from './embed-rules.js';

/** The attribute would read these as something other than one person's name. */
const NO_NAME = /,|^\s*(human|you|computer\s*(:.*)?)\s*$/i;

export function attributeName(property: string): string {
  return property.replace(/[A-Z]/, '-$&').toLowerCase();
}

/** An empty field means the default. Ticked boxes with one name make a list. */
export function attributesIn(form: HTMLFormElement): Attributes {
  const fields = new FormData(form);
  fields.set('rules', chosenRules());
  const names = [...new Set(fields.keys())];
  const valueOf = (name: string): string => (fields.getAll(name) as string[]).join(' ').trim();
  return new Map(names.filter(valueOf).map((name) => [name, valueOf(name)]));
}

function playerText({ name, level }: Player): string {
  if (!level) return name ?? 'human';
  return level === 'computer' ? level : `computer:${level}`;
}

/** Why the `players` attribute cannot say what these seats are, if it cannot. */
export function playersProblem(players: Player[]): string | undefined {
  const odd = players.find(({ name, level }) => name && (level || NO_NAME.test(name)));
  return (
    odd && `A snippet cannot hold the seat “${odd.name}”. Rename it, or set the players property.`
  );
}

function choose(select: HTMLSelectElement, value: string): void {
  const options = [...select.options];
  const option = options.find((one) => (one.dataset.default ?? one.value) === value);
  // A seat's number is the one value that a list may lack.
  (option ?? select.appendChild(new Option(`Seat ${value}`, value))).selected = true;
}

/** Writes what was chosen on the board itself into the form. */
export function fillIn(form: HTMLFormElement, changes: SettingChanges): void {
  const { players, cups } = changes;
  const values = {
    ...changes,
    players: players?.map(playerText).join(', '),
    cups: cups && (cups.flat().length ? JSON.stringify(cups) : ''),
  };
  for (const [property, value] of Object.entries(values)) {
    const field = form.elements.namedItem(attributeName(property));
    if (value === undefined) continue;
    if (property === 'rules') showRules(`${value}`);
    else if (field instanceof HTMLSelectElement) choose(field, `${value}`);
    else if (field instanceof HTMLInputElement) field.value = `${value}`;
  }
}
