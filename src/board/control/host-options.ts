/** What the host has asked for: the element's properties, checked and compared by value. */

import { FarkleError, refuse } from '../../game/errors.js';
import type { Rules } from '../../game/rules.js';
import { DEFAULTS, isSame, readLocked, readSetting } from './settings.js';
import type { SettingName, Settings } from './settings.js';

export const HOST_SETTINGS = [
  'level',
  'firstPlayer',
  'seed',
  'rules',
  'players',
  'dice',
  'speed',
  'hints',
] as const;

type PropertyName = (typeof HOST_SETTINGS)[number] | 'locked' | 'storageKey' | 'tableUrl';

/** The element's properties, as the host set them. */
export type HostProperties = Partial<Record<PropertyName, unknown>>;

export interface HostOptions {
  settings: Settings;
  locked: SettingName[];
  storageKey?: string;
  tableUrl?: string;
}

function readText(name: string, value: unknown): string | undefined {
  if (value === undefined || value === null) return undefined;
  if (typeof value === 'string' || value instanceof URL) return `${value}`.trim() || undefined;
  return refuse('invalid-argument', name, 'a string', value);
}

/** Reads the host's properties again and again, and reports each unusable value once. */
export class HostReader {
  /** Why the rules cannot be used, once that is known. */
  rulesError?: FarkleError;
  #reported: Record<string, string> = {};
  #typedRules?: { text: string; rules?: Rules };
  readonly #report: (error: FarkleError) => void;
  readonly #readAgain: () => void;

  constructor(report: (error: FarkleError) => void, readAgain: () => void) {
    this.#report = report;
    this.#readAgain = readAgain;
  }

  /** Gives nothing while the rules are unusable, or still being read: other rules will not do. */
  read(properties: HostProperties): HostOptions | undefined {
    const settings = { ...DEFAULTS };
    for (const name of HOST_SETTINGS) {
      if (name === 'rules') continue;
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
    const rules = this.#readRules(properties.rules);
    return (
      rules && {
        settings: { ...settings, rules },
        locked: this.#orDefault('locked', properties.locked, readLocked),
        storageKey: text('storage-key', properties.storageKey),
        tableUrl: text('table-url', properties.tableUrl),
      }
    );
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

  /** Clean rules are read at once. Anything else goes to the forgiving parser, which is lazy. */
  #readRules(value: unknown): Rules | undefined {
    try {
      const isJson = typeof value === 'string' && value.includes('{');
      const rules = readSetting('rules', isJson ? JSON.parse(value) : value || null);
      this.#typedRules = this.rulesError = undefined;
      return rules;
    } catch (strictError) {
      const text = typeof value === 'string' ? value : JSON.stringify(value);
      if (!isSame(text, this.#typedRules?.text)) void this.#parse(text, strictError as Error);
      return this.#typedRules?.rules;
    }
  }

  async #parse(text: string, strictError: Error): Promise<void> {
    const typed: { text: string; rules?: Rules } = { text };
    this.#typedRules = typed;
    this.rulesError = undefined;
    try {
      typed.rules = (await import('../../game/parse-rules.js')).parseRules(text);
    } catch (error) {
      if (this.#typedRules !== typed) return;
      this.rulesError =
        error instanceof FarkleError
          ? error
          : new FarkleError('invalid-rules', strictError.message);
      this.#report(this.rulesError);
    }
    this.#readAgain();
  }
}
