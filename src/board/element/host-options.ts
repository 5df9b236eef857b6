/** What the host has asked for: the element's properties, checked. */

import { FarkleError, refuse } from '../../game/errors.js';
import type { Rules } from '../../game/rules.js';
import { FEATURES } from '../features/loader.js';
import { patiently, REAL_CLOCK } from '../session/patience.js';
import {
  DEFAULTS,
  HOST_SETTINGS,
  type HostOptions,
  NO_STORAGE,
  readLocked,
  readMySeats,
  readSetting,
  type Settings,
} from '../session/settings.js';

type PropertyName =
  | (typeof HOST_SETTINGS)[number]
  | 'locked'
  | 'storageKey'
  | 'tableUrl'
  | 'linkBase'
  | 'mySeats'
  | 'server'
  | 'room'
  | 'position';

/** The element's properties, as the host set them. */
export type HostProperties = Partial<Record<PropertyName, unknown>>;

function readText(name: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'string' || value instanceof URL) return `${value}`.trim() || undefined;
  return refuse('invalid-argument', name, 'a string', value);
}

/** A relative address is read as a link on the page would be. An app may name a scheme of its own. */
function readLinkBase(value: unknown): string | undefined {
  const text = readText('link-base', value);
  try {
    return text && new URL(text, document.baseURI).href;
  } catch {
    return refuse('invalid-argument', 'link-base', 'an address', text);
  }
}

/** As in HTML, an attribute is on without a value, or with its own name as one. */
function readSwitch(name: string, value: unknown = false): boolean {
  const word = `${(value ?? false) as string}`.trim().toLowerCase();
  if (['', name, 'on', 'true', 'yes', '1'].includes(word)) return true;
  if (['off', 'false', 'no', '0'].includes(word)) return false;
  return refuse('invalid-argument', name, 'on, off or without a value', value);
}

/** A reader that few hosts need, and that therefore loads when it is first asked for. */
class LateReader<Read> {
  #read?: Read | FarkleError;
  readonly #what: string;
  readonly #load: () => Promise<Read>;

  constructor(what: string, load: () => Promise<Read>) {
    this.#what = what;
    this.#load = load;
  }

  /** Gives nothing while it loads, and calls `askAgain` after that. A failure is thrown once. */
  get(askAgain: () => void): Read | undefined {
    const read = this.#read;
    if (read instanceof FarkleError) {
      this.#read = undefined;
      throw read;
    }
    if (read) return read;
    const wait = { what: this.#what, clock: REAL_CLOCK, signal: new AbortController().signal };
    void patiently(wait, this.#load)
      .catch((error: FarkleError) => error)
      .then((result) => (this.#read = result))
      .then(askAgain);
    return undefined;
  }
}

/** Reads the host's properties again and again, and reports each unusable value once. */
export class HostReader {
  #reported: Record<string, string> = {};
  readonly #rulesReader = new LateReader(
    'the reader of rules',
    async () => (await import('../../game/parse-rules.js')).parseRules,
  );
  readonly #cupsReader = new LateReader(
    'the reader of cups',
    async () => (await import('./read-cups.js')).readCups,
  );
  readonly #readAgain: () => void;
  readonly #report: (error: FarkleError) => void;

  /** `readAgain` is called when a reading that had to wait can go on. */
  constructor(report: (error: FarkleError) => void, readAgain: () => void) {
    this.#report = report;
    this.#readAgain = readAgain;
  }

  /** Any other unusable value gives way to its default, but other rules will not do. */
  read(properties: HostProperties): HostOptions | FarkleError | undefined {
    const settings = { ...DEFAULTS };
    const position =
      typeof properties.position === 'string'
        ? properties.position.trim() || undefined
        : (properties.position ?? undefined);
    const isPuzzle = position !== undefined;
    const isHosted = /^\s*host\s*$/i.test(properties.dice as string);
    for (const name of HOST_SETTINGS) {
      if (name === 'rules' || name === 'cups' || (name === 'dice' && isHosted)) continue;
      const value = this.#orDefault(name, properties[name], (given) => readSetting(name, given));
      Object.assign(settings, { [name]: value });
    }
    settings.firstPlayer = this.#orDefault('seat', settings.firstPlayer, (given = 'human') => {
      const { length } = settings.players;
      if (Number(given) > length)
        refuse('invalid-argument', 'first-player', `1 to ${length}`, given);
      return given;
    });
    const text = (name: string, value: unknown): string | undefined =>
      this.#orDefault(name, value, (given) => readText(name, given));
    const features = Object.keys(FEATURES).filter((name) => {
      const { isSwitch, isReferee } = FEATURES[name];
      const value = (properties as Record<string, unknown>)[name];
      if (!isSwitch || isPuzzle || (isReferee && isHosted)) return false;
      return this.#orDefault(name, value, (given) => readSwitch(name, given));
    });
    try {
      const rules = this.#readRules(properties.rules);
      const cups = rules && this.#readCups(properties.cups, { ...settings, rules });
      return (
        cups && {
          locked: this.#orDefault('locked', properties.locked, readLocked),
          storageKey: isPuzzle
            ? NO_STORAGE
            : text('storage-key', properties.storageKey)?.replace(/^none$/i, NO_STORAGE),
          tableUrl: text('table-url', properties.tableUrl),
          linkBase: this.#orDefault('link-base', properties.linkBase, readLinkBase),
          settings: { ...settings, rules, cups },
          hosting:
            isHosted && !isPuzzle
              ? { mySeats: this.#orDefault('seats', properties.mySeats, readMySeats) }
              : undefined,
          server: text('server', properties.server),
          room: text('room', properties.room),
          features,
          position,
          hasReferee: isPuzzle || features.some((name) => FEATURES[name].isReferee),
        }
      );
    } catch (cause) {
      if (cause instanceof FarkleError) return cause;
      return new FarkleError('invalid-rules', 'rules must be text or plain data', { cause });
    }
  }

  /** What the engine does not take as it stands is read as a person's typing. */
  #readRules(value: unknown): Rules | undefined {
    try {
      const isJson = typeof value === 'string' && value.includes('{');
      return readSetting('rules', isJson ? JSON.parse(value) : value || null);
    } catch {
      const parse = this.#rulesReader.get(this.#readAgain);
      return parse?.(typeof value === 'string' ? value : JSON.stringify(value));
    }
  }

  #readCups(value: unknown, settings: Settings): Settings['cups'] | undefined {
    if (!value) return DEFAULTS.cups;
    const read = this.#cupsReader.get(this.#readAgain);
    return read && this.#orDefault('cups', value, (given = []) => read(given, settings));
  }

  #orDefault<Given, Value>(name: string, given: Given, read: (given?: Given) => Value): Value {
    try {
      const value = read(given);
      delete this.#reported[name];
      return value;
    } catch (caught) {
      const error = caught as FarkleError;
      if (this.#reported[name] !== error.message) this.#report(error);
      this.#reported[name] = error.message;
      return read();
    }
  }
}
