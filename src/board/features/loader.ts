/** The board's lazy features, and when each loads. A failure is told, and tried again. */

import type { CSSResult } from 'lit';
import type { FarkleError } from '../../game/errors.js';
import { PRACTICE_FRAGMENT, REPLAY_FRAGMENT, RULES_FRAGMENT } from '../../review/link-fragments.js';
import type { Command } from '../session/commands.js';
import { patiently } from '../session/patience.js';
import { isAlwaysRefereed } from '../session/settings.js';
import {
  type BoardState,
  type Change,
  isPlaying,
  isPuzzle,
  isSwitchedOn,
  settingsOf,
} from '../session/state.js';
import type { Feature, FeatureClass, FeatureHost } from './feature.js';

interface Entry {
  load(): Promise<FeatureClass>;
  /** The panels that it draws. */
  panels?: string[];
  /** The panel that a link opens, by how the link's fragment starts. */
  links?: Record<string, string>;
  /** By panel, what the board does by itself if that cannot load. */
  instead?: Record<string, Command>;
  /** Whether the attribute of its name switches it on. */
  isSwitch?: boolean;
  /** Whether, once it is on, the game on the board is always one that it referees. */
  isReferee?: boolean;
  /** Whether the state calls for it. */
  isOn?(state: BoardState): boolean;
  /** Whether there is no playing without it, so that it is tried until it loads. */
  isVital?: boolean;
}

export const FEATURES: Record<string, Entry> = {
  panels: {
    load: async () => (await import('./panels/panels.js')).Panels,
    panels: ['settings', 'rules', 'record'],
  },
  newGame: {
    load: async () => (await import('./new-game/new-game.js')).NewGame,
    panels: ['newGame', 'linkedRules'],
    instead: { newGame: { type: 'press', button: 'newGame' } },
    links: { [RULES_FRAGMENT]: 'linkedRules' },
  },
  cupChooser: {
    load: async () => (await import('./cups/cup-chooser.js')).CupChooser,
    panels: ['chooseCups'],
  },
  oddsPanel: {
    load: async () => (await import('./cups/odds-panel.js')).OddsPanel,
    panels: ['cups'],
  },
  review: {
    load: async () => (await import('./review/review.js')).GameReview,
    panels: ['review', 'replay'],
    links: { [REPLAY_FRAGMENT]: 'replay' },
  },
  card: {
    load: async () => (await import('./card/card.js')).Card,
    panels: ['card'],
  },
  scorepad: {
    load: async () => (await import('./scorepad/scorepad.js')).Scorepad,
    isOn: ({ match }) => match?.source === 'taps',
    isVital: true,
  },
  rooms: {
    load: async () => (await import('./rooms/rooms.js')).Rooms,
    isOn: ({ options }) => !!options?.server && !isAlwaysRefereed(options),
    isVital: true,
  },
  daily: {
    load: async () => (await import('./daily/daily.js')).Daily,
    isSwitch: true,
    isReferee: true,
    isVital: true,
  },
  practice: {
    load: async () => (await import('./practice/practice.js')).Practice,
    panels: ['practice'],
    links: { [PRACTICE_FRAGMENT]: 'practice' },
    isSwitch: true,
  },
  puzzle: {
    load: async () => (await import('./practice/in-place.js')).PuzzleInPlace,
    isOn: isPuzzle,
    isVital: true,
  },
  statistics: {
    load: async () => (await import('./statistics/statistics.js')).Statistics,
    isSwitch: true,
  },
  coach: {
    load: async () => (await import('./coach/coach.js')).Coach,
    isOn: (state) => settingsOf(state).liveChance || settingsOf(state).remarks,
  },
  sound: {
    load: async () => (await import('./sound/sound.js')).Sound,
    isOn: (state) => settingsOf(state).sound,
  },
};

/** The panel that a link opens on a board in this state, if any. */
export function panelFor(fragment: string, state: BoardState): string | undefined {
  if (isPuzzle(state)) return undefined;
  return Object.entries(FEATURES)
    .filter(([name, { isSwitch }]) => !isSwitch || isSwitchedOn(state, name))
    .flatMap(([, { links = {} }]) => Object.entries(links))
    .find(([start]) => fragment.startsWith(start))?.[1];
}

/** Between two tries at a vital feature. */
const RETRY_MS = 3000;

function isOpen({ panels }: Entry, { panel }: BoardState): boolean {
  return !!panel && !!panels?.includes(panel.name);
}

export class FeatureLoader {
  readonly #loaded = new Map<string, Feature>();
  readonly #loading = new Map<string, AbortController>();
  readonly #failed = new Set<string>();
  readonly #host: FeatureHost;
  readonly #restyle: () => void;

  constructor(host: FeatureHost, restyle: () => void) {
    this.#host = host;
    this.#restyle = restyle;
  }

  get styles(): CSSResult[] {
    return [...new Set([...this.#loaded.values()].flatMap((feature) => feature.styles ?? []))];
  }

  /** The answers of those features that have one, in the same order however they arrived. */
  ask<Answer>(question: (feature: Feature) => Answer): Answer[] {
    return Object.keys(FEATURES)
      .flatMap((name) => this.#loaded.get(name) ?? [])
      .map(question)
      .filter((answer) => answer !== undefined && answer !== false);
  }

  /** A panel is tried whenever it is opened, and anything else again at each move. */
  follow(state: BoardState, change?: Change): void {
    const isLive = state.connected && isPlaying(state);
    for (const feature of this.#loaded.values()) {
      if (isLive) feature.follow?.(state, change);
      else feature.disconnect?.();
    }
    for (const [name, entry] of Object.entries(FEATURES)) {
      const isWanted =
        isLive && (isOpen(entry, state) || isSwitchedOn(state, name) || entry.isOn?.(state));
      const isDue = isOpen(entry, state) || !this.#failed.has(name) || change?.type === 'play';
      if (!isWanted) this.#stop(name);
      else if (isDue && !this.#loaded.has(name) && !this.#loading.has(name))
        this.#load(name, entry);
    }
  }

  #stop(name: string): void {
    this.#loading.get(name)?.abort();
    this.#loading.delete(name);
  }

  #load(name: string, entry: Entry): void {
    const { clock } = this.#host;
    const stop = new AbortController();
    this.#loading.set(name, stop);
    const wait = { what: `the board’s ${name}`, clock, signal: stop.signal };
    const attempt = (): void =>
      void patiently(wait, entry.load).then(
        (Loaded) => this.#add(name, new Loaded(this.#host)),
        (error: FarkleError) => {
          if (entry.isVital) clock(RETRY_MS, stop.signal, attempt);
          this.#fail(name, entry, error);
        },
      );
    attempt();
  }

  #add(name: string, feature: Feature): void {
    const { session } = this.#host;
    this.#stop(name);
    this.#loaded.set(name, feature);
    this.#failed.delete(name);
    this.#restyle();
    session.send({ type: 'withdraw', notice: 'partFailed' });
  }

  #fail(name: string, entry: Entry, error: FarkleError): void {
    const { session } = this.#host;
    const wasAskedFor = isOpen(entry, session.state);
    const instead = entry.instead?.[session.state.panel?.name ?? ''];
    const isNews = wasAskedFor || !this.#failed.has(name);
    this.#failed.add(name);
    if (isNews) session.send({ type: 'notify', notice: 'partFailed' });
    if (wasAskedFor) session.send(instead ?? { type: 'close' });
    if (!entry.isVital) this.#stop(name);
    if (isNews) this.#host.report(error);
  }
}
