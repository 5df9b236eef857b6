/** Who has won how often at this table. */

import { html, nothing } from 'lit';
import type { GameState } from '../../../game/game.js';
import type { Translator } from '../../../words/translator.js';
import { Narrator } from '../../../words/narration.js';
import { table } from '../../ui/tables.js';
import type { PadView } from './pad-view.js';
import type { Person } from './people.js';

/** Each person's name, wins and games. Namesakes get the number of their seat, as in the status line. */
export function standingsOf(
  people: Person[],
  game: GameState,
  words: Translator,
): [name: string, won: number, played: number][] {
  const names = people.map(({ seats, seat }) =>
    new Narrator({ ...game, seats }, words).name(seat).trim(),
  );
  return people.map(({ seat, won, played }, index) => {
    const name = names[index];
    const isShared = names.indexOf(name) !== names.lastIndexOf(name);
    return [isShared ? `${name} #${words.number(seat + 1)}` : name, won, played];
  });
}

export function standingsTable({ book, match, words }: PadView): unknown {
  const { t } = words;
  const rows = standingsOf(book.people, match.game, words).map(([name, won, played]) => [
    html`<bdi>${name}</bdi>`,
    words.number(won),
    words.number(played),
  ]);
  return rows.length
    ? table(t('padStandings'), [t('padStandings'), t('padWon'), t('padPlayed')], rows)
    : nothing;
}
