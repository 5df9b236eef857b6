/** The attributes of `<farkle-board>`, as properties. */

import { LitElement, type PropertyDeclarations } from 'lit';
import type { Die } from '../../game/cup.js';
import type { Position } from '../../game/position.js';
import type { RulesInput } from '../../game/rules.js';
import type { Level } from '../../game/setup.js';
import type { FirstPlayer, Look, Player, Speed, Switch } from '../session/settings.js';

/** The properties of `<farkle-board>`. Each holds what the host set; `null` means the default. */
export class BoardProperties extends LitElement {
  /** @internal */
  static override properties: PropertyDeclarations = {
    level: {},
    firstPlayer: { attribute: 'first-player' },
    seed: {},
    rules: {},
    players: {},
    cups: {},
    dice: {},
    speed: {},
    hints: {},
    tips: {},
    look: {},
    locked: {},
    storageKey: { attribute: 'storage-key' },
    tableUrl: { attribute: 'table-url' },
    linkBase: { attribute: 'link-base' },
    mySeats: { attribute: 'my-seats' },
    server: {},
    room: {},
    position: {},
    daily: {},
    practice: {},
    statistics: {},
  };

  /** The computer's level: `beginner`, `easy`, `medium`, `hard`, `expert`, 1 to 5, or `steady`. */
  declare level: Level | `${Level}` | null;
  /** Who rolls first: `human`, `computer`, `random`, or a seat's number from 1. */
  declare firstPlayer: FirstPlayer | `${number}` | null;
  /** Any string. Every new game then has the same dice; without one, each game is random. */
  declare seed: string | null;
  /** A preset's name or JSON. The property also takes an object. */
  declare rules: RulesInput | (string & {}) | null;
  /** 1 to 8 seats, such as `Ann, Bo, computer:hard`. The property also takes a list. */
  declare players: string | readonly (string | Player)[] | null;
  /** Loaded dice, with a bar between seats: `Odd die x2, Lucky die | fair`. JSON works too, and the property takes a list. */
  declare cups: string | readonly (string | readonly (string | Die)[] | null)[] | null;
  /** `virtual`; `real` to write down the scores of people who throw their own; or `host` for a game of yours. */
  declare dice: 'virtual' | 'real' | 'host' | null;
  /** `slow`, `normal`, `fast` or `instant`. */
  declare speed: Speed | null;
  /** `on`, or `off` for no hints, live chance or remarks. */
  declare hints: 'on' | 'off' | null;
  /** `on`, or `off` for no tips in a newcomer's first game. */
  declare tips: 'on' | 'off' | null;
  /** `classic`, `midnight`, `claret`, or the flat and light `paper`. */
  declare look: Look | null;
  /** Settings that the player may not change, such as `level rules`, or `all`. */
  declare locked: string | readonly string[] | null;
  /** Where the game and settings are saved; `none` saves nothing. By default, a key for this board. */
  declare storageKey: string | null;
  /** Where the win table for the host's rules is. By default, beside the script. */
  declare tableUrl: string | URL | null;
  /** The address that shared links lead to. By default the page's, without its query. */
  declare linkBase: string | URL | null;
  /** Under `dice="host"`, the seats played here, from 1, such as `1 3`, or `none`. By default, all people's. */
  declare mySeats: string | number | readonly number[] | null;
  /** The address of a room server. With one, the board has Play with friends. */
  declare server: string | URL | null;
  /** The id of a room on that server to join. The property follows the room that the board is in. */
  declare room: string | null;
  /** A position as JSON, which the board shows as a puzzle in place of a game. The property also takes an object. */
  declare position: Position | (string & {}) | null;
  /** Makes this board the daily challenge. A `seed` gives the site a series of its own. */
  declare daily: Switch | null;
  /** Sets positions to solve. */
  declare practice: Switch | null;
  /** Gathers statistics of this board's games, and shows them in the Record tab. */
  declare statistics: Switch | null;

  constructor() {
    super();
    this.level = 'medium';
    this.firstPlayer = 'human';
    this.seed = null;
    this.rules = 'standard';
    this.players = 'human, computer';
    this.cups = null;
    this.dice = 'virtual';
    this.speed = 'normal';
    this.hints = 'on';
    this.tips = 'on';
    this.look = 'classic';
    this.locked = null;
    this.storageKey = null;
    this.tableUrl = null;
    this.linkBase = null;
    this.mySeats = null;
    this.server = null;
    this.room = null;
    this.position = null;
    this.daily = null;
    this.practice = null;
    this.statistics = null;
  }
}
