/** A room's finished games: the running score, and a review of each. */

import { html, nothing } from 'lit';
import { parseGame } from '../../../game/saved-game.js';
import type { Answers, GameSummary } from '../../../rooms/protocol.js';
import type { Translator } from '../../../words/translator.js';
import type { BoardAccess } from '../../session/session.js';
import type { Connection } from './connection.js';
import { nameOf, ownSeat, type RoomContext } from './room-context.js';

/** Such as `Ann: 3 · Bo: 1`. */
export function scoreLine(scores: [name: string, points: number][], { t }: Translator): string {
  return scores
    .map(([name, points]) => t('roomScore', { name: `\u2068${name}\u2069`, points }))
    .join(' · ');
}

/** Wins go by name, so that they outlast a seat. The most come first. */
function winsIn(games: readonly GameSummary[], words: Translator): [string, number][] {
  const wins = new Map<string, number>();
  for (const { seats, winner } of games) {
    seats.forEach((_seat, index) => {
      const name = nameOf(seats, index, words);
      wins.set(name, (wins.get(name) ?? 0) + Number(index === winner));
    });
  }
  return [...wins].sort(([, one], [, other]) => other - one);
}

export class FinishedGames {
  /** The connection and the latest game that the list was asked for with. */
  #asked?: [Connection, number];
  #games: readonly GameSummary[] = [];
  readonly #host: BoardAccess;

  constructor(host: BoardAccess) {
    this.#host = host;
  }

  /** Fetches the list, unless the one here is up to date. */
  fetch(connection: Connection): void {
    const { finished } = connection.room ?? {};
    const [known, latest] = this.#asked ?? [];
    if (known !== connection) this.#games = [];
    if (!finished || (known === connection && latest === finished)) return;
    this.#asked = [connection, finished];
    connection.ask({ type: 'listGames' }, ({ games = [] }) => (this.#games = games));
  }

  draw(context: RoomContext): unknown {
    const { words } = context;
    const { t } = words;
    if (!this.#games.length) return nothing;
    const rows = this.#games.map(({ number, seats, scores, winner }) => {
      const title =
        winner === null
          ? t('gameStopped', { number })
          : t('gameWon', { number, name: nameOf(seats, winner, words) });
      const line = scoreLine(
        scores.map((points, seat) => [nameOf(seats, seat, words), points]),
        words,
      );
      return html`<button
        class="visit"
        aria-haspopup="dialog"
        @click=${() => this.#review(context, number)}
      >
        ${title} <small>${line}</small>
      </button>`;
    });
    return html`<h3>${t('finishedGames')}</h3>
      <p><b>${t('runningScore')}</b><br />${scoreLine(winsIn(this.#games, words), words)}</p>
      ${rows}`;
  }

  #review({ room, connection }: RoomContext, number: number): void {
    const { session } = this.#host;
    const show = ({ record }: Answers): void => {
      if (!record || session.state.panel?.name !== 'room') return;
      const latest = parseGame(record.game);
      const mySeats = [...latest.seats.keys()].filter(
        (seat) => latest.seats[seat].name === (ownSeat(room)?.name ?? null),
      );
      const noted = { id: room.id, you: mySeats.at(0) ?? null, seats: record.seats };
      session.send({
        type: 'open',
        panel: { name: 'review', pastGame: { latest, mySeats, room: noted } },
      });
    };
    connection.ask({ type: 'recall', number }, show);
  }
}
