/** The board without its DOM: which game is on it, under which settings, and where it is kept. */

import type { FarkleError } from '../../game/errors.js';
import { createGame, type Game } from '../../game/game.js';
import { BoardStorage, defaultKey } from './board-storage.js';
import { Counsel, loadError, type Trouble } from './counsel.js';
import { HOST_SETTINGS, type HostOptions } from './host-options.js';
import { type Change, type GameNotes, Match } from './match.js';
import { Pacer } from './pacer.js';
import { DEFAULTS, isSame, type SettingName, type Settings, setupOf } from './settings.js';
import type { BoardState } from './stored-entry.js';

/** What the controller needs from the element, or from a test. */
export interface Shell {
  /** The page's path and the element's id, for the default storage key. */
  whereabouts(): [path: string, id: string];
  changed(match: Match, change: Change): void;
  report(error: FarkleError, trouble?: Trouble): void;
  redraw(): void;
}

/** When the host changes one of these, a new game starts. */
const RESTARTING: SettingName[] = ['seed', 'rules', 'players', 'dice'];
/** These wait for the next game, unless nobody has rolled. */
const OF_THE_SETUP: SettingName[] = [...RESTARTING, 'level', 'firstPlayer'];

export class Controller {
  /** Absent until the host's options are usable. */
  options?: HostOptions;
  match?: Match;
  /** Absent under `storage-key="none"`. */
  storage?: BoardStorage;
  readonly counsel = new Counsel(this);
  readonly pacer = new Pacer({
    speed: () => this.settings.speed,
    chooseMove: (match) => this.counsel.chooseMove(match),
    catchUp: () => this.catchUp(),
    redraw: () => this.redraw(),
  });
  #chosen: Partial<Settings> = {};
  #hostSeen: Partial<Settings> = {};
  #defaultKey?: string;
  /** The host's latest options, which wait here while a saved game loads. */
  #wanted?: HostOptions;
  #connected = false;
  #paused = false;
  readonly #shell: Shell;

  constructor(shell: Shell) {
    this.#shell = shell;
  }

  /** The host's attributes, overridden by the player's choices unless they are locked. */
  get settings(): Settings {
    const { settings = DEFAULTS, locked = [] } = this.options ?? {};
    const chosen = Object.entries(this.#chosen);
    const free = chosen.filter(([name]) => !locked.includes(name as SettingName));
    return { ...settings, ...Object.fromEntries(free) };
  }

  report(error: FarkleError, trouble?: Trouble): void {
    this.#shell.report(error, trouble);
  }

  redraw(): void {
    this.#shell.redraw();
  }

  /** Takes the host's options. Equal ones disturb nothing, and none halt the board. */
  configure(options?: HostOptions): void {
    if (isSame(options, this.options)) return;
    const before = this.options && this.settings;
    const saved = options && this.#openStorage(options);
    this.#wanted = options;
    this.options = this.storage?.isLoading && !this.match ? undefined : options;
    if (!options || !this.options) return this.#carryOn();

    const changed = HOST_SETTINGS.filter(
      (name) => name in this.#hostSeen && !isSame(this.#hostSeen[name], options.settings[name]),
    );
    for (const name of changed) delete this.#chosen[name];
    this.#hostSeen = Object.fromEntries(
      HOST_SETTINGS.map((name) => [name, options.settings[name]]),
    );

    const game = (saved ?? this.match)?.game;
    const keepsSetup = !saved && !this.#setupDiffers(before);
    if (!game || changed.some((name) => RESTARTING.includes(name))) this.#startGame();
    else if (!game.actions.length && !keepsSetup) this.#startGame();
    else if (saved) this.#put(game, saved.notes);
    else this.#carryOn();
    if (changed.length) this.save();
  }

  /** A player's own choice. */
  choose<Name extends SettingName>(name: Name, value: Settings[Name]): void {
    this.catchUp();
    const before = this.settings;
    this.#chosen[name] = value;
    if (!this.match?.game.actions.length && this.#setupDiffers(before)) this.#startGame();
    this.save();
    this.redraw();
  }

  newGame(): void {
    this.catchUp();
    this.#startGame();
    this.save();
  }

  /** Takes over what another tab or an import has stored, and says whether there was any. */
  catchUp(): boolean {
    const saved = this.options && this.storage?.readNewer();
    if (!saved) return false;
    this.#takeSettings(saved);
    this.#put(saved.game, saved.notes);
    return true;
  }

  save(): void {
    if (!this.match) return;
    const { game, notes } = this.match;
    this.storage?.write({ host: this.#hostSeen, settings: this.#chosen, game, notes });
  }

  /** A board that is off the page has no timer, listener or solve. */
  get connected(): boolean {
    return this.#connected;
  }

  set connected(connected: boolean) {
    this.#connected = connected;
    if (connected) this.storage?.open();
    else this.storage?.close();
    if (!connected || !this.catchUp()) this.#carryOn();
  }

  /** The computer waits while a panel is open. */
  set paused(paused: boolean) {
    if (paused === this.#paused) return;
    this.#paused = paused;
    this.#carryOn();
  }

  #setupDiffers(before?: Settings): boolean {
    const { settings } = this;
    return OF_THE_SETUP.some((name) => !isSame(before?.[name], settings[name]));
  }

  /** Moves to the storage key of these options, and gives what is stored there if it is news. */
  #openStorage({ storageKey, settings }: HostOptions): BoardState | undefined {
    const [path, id] = this.#shell.whereabouts();
    const wanted = storageKey ?? (this.#defaultKey ??= defaultKey(path, settings, id));
    const key = wanted.toLowerCase() === 'none' ? undefined : wanted;
    if (key !== this.storage?.key) {
      this.storage?.close();
      const host = {
        stored: (): void => this.#stored(),
        failed: (error: unknown): void => this.report(loadError(error)),
      };
      this.storage = key === undefined ? undefined : new BoardStorage(key, host);
      if (this.#connected) this.storage?.open();
      this.match = undefined;
      this.#takeSettings({ host: {}, settings: {} });
    }
    const saved = this.storage?.readNewer();
    if (saved) this.#takeSettings(saved);
    return saved;
  }

  #stored(): void {
    if (this.options) this.catchUp();
    else this.configure(this.#wanted);
    this.redraw();
  }

  #takeSettings({ host, settings }: Pick<BoardState, 'host' | 'settings'>): void {
    this.#hostSeen = host;
    this.#chosen = { ...settings };
  }

  #startGame(): void {
    this.#put(createGame(setupOf(this.settings)));
  }

  #put(game: Game, notes?: GameNotes): void {
    const match: Match = new Match(game, notes, (change) => this.#changed(match, change));
    this.match = match;
    this.counsel.stoodIn.clear();
    this.#carryOn();
    this.#shell.changed(match, { type: 'start', resumed: game.actions.length > 0 });
  }

  #changed(match: Match, change: Change): void {
    if (match !== this.match) return;
    const played = change.type === 'play';
    if (played || change.type === 'takeBack' || match.throwing) this.#carryOn(played);
    // Saved first: a roll is final by the time that anyone sees it.
    const isFirstEnd = match.isOver && !match.notes.ended;
    match.notes.ended ||= match.isOver;
    this.save();
    this.#shell.changed(match, played ? { ...change, isFirstEnd } : change);
  }

  #carryOn(played = false): void {
    const match = this.#connected && this.options ? this.match : undefined;
    this.counsel.advisor?.release(match?.game.setup.rules);
    if (match && !this.#paused) this.pacer.follow(match, played);
    else this.pacer.stop();
    this.redraw();
  }
}
