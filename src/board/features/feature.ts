/** What a lazy feature is, and what it may ask of its board. */

import type { CSSResult } from 'lit';
import type { Game } from '../../game/game.js';
import type { DailyResult } from '../../review/daily.js';
import type { Translator } from '../../words/translator.js';
import type { Call } from '../session/commands.js';
import type { Clock } from '../session/patience.js';
import type { Referee } from '../session/referee.js';
import type { BoardAccess } from '../session/session.js';
import type { Change, Playing } from '../session/state.js';
import type { Place, View } from '../view/context.js';

/** The longest game that the board replays, in actions. Eight seats to 20,000 take about 1,500. */
export const MOST_REPLAYED_ACTIONS = 5000;

/** A daily challenge's result, as the page is told it. */
export interface DailyDetail extends DailyResult {
  /** The game's id. */
  gameId: string;
  /** Always 0. */
  seat: number;
  /** The days played in a row on this device, up to this one. */
  streak: number;
  /** The serialised game, from which `reviewDaily` works out the same result. */
  game: string;
}

export interface FeatureHost extends BoardAccess {
  readonly clock: Clock;
  /** The element's `id`, by which a link can lead to it. */
  id(): string;
  words(): Translator;
  /** Tells the page which room the board is in now. */
  tellRoom(id?: string): void;
  tellDaily(result: DailyDetail): void;
  /** Tells the page the new result of a game that is no longer on the board. */
  tellCorrection(game: Game, hintsUsed: number): void;
}

export interface Feature {
  /** Added to the board's shadow root. */
  readonly styles?: CSSResult[];
  /** Present while the game on the board is one that this feature referees. */
  readonly referee?: Referee;
  /** Told of the state once it has loaded, and after every command. Its work starts here. */
  follow?(state: Playing, change?: Change): void;
  /** What it has for a place on the board, if anything. */
  draw?(place: Place, view: View): unknown;
  /** What the live region says of a change, in place of the board's own words. */
  announce?(view: View, change: Change): string | undefined;
  /** Acts on a key before the board does, in a panel too, and says whether it did. `symbol` is its letter or digit. */
  takesKey?(symbol: string, event: KeyboardEvent): boolean;
  /** Answers a call of one of the element's methods in the session's place, and says whether it did. */
  takesCall?(call: Call): boolean;
  /** The board has left the page. */
  disconnect?(): void;
}

export type FeatureClass = new (host: FeatureHost) => Feature;
