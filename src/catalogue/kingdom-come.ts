/** The named dice of Kingdom Come: Deliverance and its sequel. docs/cups.md credits the sources of the weights. */

import type { Die } from '../game/cup.js';

/** A die of one of the two games. */
export interface NamedDie extends Die {
  readonly name: string;
  readonly game: 'KCD1' | 'KCD2';
}

export type Edition = NamedDie['game'];

/** The titles of the two games. */
export const EDITIONS = {
  KCD2: 'Kingdom Come: Deliverance II',
  KCD1: 'Kingdom Come: Deliverance',
} satisfies Record<Edition, string>;

type Row = readonly [name: string, weights: number[], wild?: number];

const KCD2: Row[] = [
  ["Aranka's die", [6, 1, 6, 1, 6, 1]],
  ["Balatro's die", [1, 1, 1, 1, 1, 1], 1],
  ["Cautious cheater's die", [5, 3, 2, 3, 5, 3]],
  ['Ci die', [3, 3, 3, 3, 3, 6]],
  ["Devil's head die", [1, 1, 1, 1, 1, 1], 1],
  ['Die of misfortune', [1, 5, 5, 5, 5, 1]],
  ['Even die', [2, 8, 2, 8, 2, 8]],
  ['Favourable die', [6, 0, 1, 1, 6, 4]],
  ['Fer die', [3, 3, 3, 3, 3, 6]],
  ['Greasy die', [3, 2, 3, 2, 3, 4]],
  ['Grimy die', [1, 5, 1, 1, 7, 1]],
  ["Grozav's lucky die", [1, 10, 1, 1, 1, 1]],
  ['Heavenly Kingdom die', [7, 2, 2, 2, 2, 4]],
  ['Holy Trinity die', [4, 5, 7, 1, 1, 1]],
  ["Hugo's die", [1, 1, 1, 1, 1, 1]],
  ["King's die", [4, 6, 7, 8, 4, 3]],
  ["Lousy gambler's die", [2, 3, 2, 3, 7, 3]],
  ['Lu die', [3, 3, 3, 3, 3, 6]],
  ['Lucky die', [6, 1, 2, 3, 4, 6]],
  ["Mathematician's die", [4, 5, 6, 7, 1, 1]],
  ['Molar die', [1, 1, 1, 1, 1, 1]],
  ["Monk's die", [8, 8, 1, 1, 1, 1]],
  ['Mother-of-pearl die', [3, 1, 1, 1, 3, 3]],
  ['Odd die', [8, 2, 8, 2, 8, 2]],
  ['Ordinary die', [1, 1, 1, 1, 1, 1]],
  ['Painted die', [3, 1, 1, 1, 6, 3]],
  ["Painter's die B", [1, 3, 2, 2, 2, 1]],
  ["Painter's die G", [1, 3, 2, 2, 2, 1]],
  ["Painter's die R", [1, 3, 2, 2, 2, 1]],
  ['Pie die', [6, 1, 3, 3, 0, 0]],
  ['Premolar die', [1, 1, 1, 1, 1, 1]],
  ["Sad Greaser's die", [6, 6, 1, 1, 6, 3]],
  ["Saint Antiochus' die", [3, 1, 6, 1, 1, 3]],
  ['Shrinking die', [2, 1, 1, 1, 1, 3]],
  ["St. Stephen's die", [1, 1, 1, 1, 1, 1]],
  ['Strip die', [4, 2, 2, 2, 3, 3]],
  ["Tengri's die", [2, 1, 1, 1, 1, 1], 1],
  ['Trinity die', [2, 1, 4, 1, 2, 1]],
  ['Unbalanced die', [3, 4, 1, 1, 2, 1]],
  ['Unlucky die', [1, 3, 2, 2, 2, 1]],
  ["Wagoner's die", [1, 5, 6, 2, 2, 2]],
  ['Weighted die', [10, 1, 1, 1, 1, 1]],
  ['Wisdom tooth die', [1, 1, 1, 1, 1, 1]],
];

const KCD1: Row[] = [
  ["Alfonse's devil die", [1, 1, 1, 1, 1, 1], 1],
  ["Alfonse's die", [5, 1, 1, 1, 2, 3]],
  ["Ambrose's dice", [4, 3, 1, 1, 2, 3]],
  ['Another die', [2, 1, 1, 1, 6, 2]],
  ['Biased die', [3, 4, 1, 1, 2, 1]],
  ['Ci die', [3, 3, 3, 3, 3, 8]],
  ["Devil's head", [1, 1, 1, 1, 1, 1], 1],
  ['Die of misfortune', [1, 5, 5, 5, 5, 1]],
  ['Even number die', [2, 8, 2, 8, 2, 8]],
  ['Fer die', [3, 3, 3, 3, 3, 8]],
  ['Heavenly Kingdom die', [7, 2, 2, 2, 2, 4]],
  ["Henry's beta die", [2, 8, 2, 2, 2, 2]],
  ['Holy Trinity die', [4, 5, 10, 1, 1, 1]],
  ['Lu die', [3, 3, 3, 3, 3, 8]],
  ['Lucky die', [6, 1, 2, 3, 4, 6]],
  ['Lucky playing die', [6, 0, 1, 1, 6, 4]],
  ["Matthias' lucky dice", [6, 1, 2, 3, 4, 6]],
  ['Odd die', [8, 2, 8, 2, 8, 2]],
  ['Ordinary die', [1, 1, 1, 1, 1, 1]],
  ['Shrinking playing die', [2, 1, 1, 1, 1, 3]],
  ['Strip die', [4, 2, 2, 2, 3, 3]],
  ['The commonest die', [1, 1, 1, 1, 1, 1]],
  ['The least common die', [10, 1, 1, 1, 1, 1]],
  ['Uncommon die', [2, 1, 1, 1, 2, 1]],
  ['Unpopular die', [1, 3, 2, 2, 2, 1]],
];

function diceOf(game: Edition, rows: Row[]): NamedDie[] {
  return rows.map(([name, weights, wild]) =>
    Object.freeze({ game, name, weights: Object.freeze(weights), ...(wild && { wild }) }),
  );
}

/** Every named die, those of the second game first. */
export const DICE: readonly NamedDie[] = /* @__PURE__ */ Object.freeze([
  .../* @__PURE__ */ diceOf('KCD2', KCD2),
  .../* @__PURE__ */ diceOf('KCD1', KCD1),
]);
