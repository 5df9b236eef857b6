/** The parts of the board that load when first used. Each module exports a class `Part`. */

import type { CSSResult } from 'lit';
import { loadError } from '../control/counsel.js';
import type { Change, Match } from '../control/match.js';
import type { BoardContext } from '../view/context.js';

const MODULES = {
  panels: () => import('../panels/panels.js'),
  review: () => import('../review/review-part.js'),
  inPlay: () => import('./in-play.js'),
  realDice: () => import('./real-dice.js'),
  records: () => import('./records.js'),
  coach: () => import('./coach.js'),
  sound: () => import('./sound.js'),
};

type PartName = keyof typeof MODULES;
type Loaded = {
  [Name in PartName]?: InstanceType<Awaited<ReturnType<(typeof MODULES)[Name]>>['Part']>;
};

/** What a part may have, beside the methods that the views call. */
export interface LazyPart {
  /** Added to the board's shadow root. */
  styles?: CSSResult[];
  /** Follows the match. A part that has just loaded is told once, without a change. */
  follow?(match: Match, change?: Change): void;
  /** The board has left the page. */
  disconnect?(): void;
}

export class LazyParts {
  readonly loaded: Loaded = {};
  readonly #tried = new Set<PartName>();
  readonly #board: () => BoardContext;

  constructor(board: () => BoardContext) {
    this.#board = board;
  }

  get all(): LazyPart[] {
    return Object.values(this.loaded);
  }

  /** Gives the part, or says that it failed. Each call tries again. */
  async load<Name extends PartName>(name: Name): Promise<Loaded[Name]> {
    const board = this.#board();
    try {
      const { Part } = await MODULES[name]();
      if (!this.loaded[name]) this.#add(name, new Part(board));
    } catch (error) {
      board.controller.report(loadError(error), 'partFailed');
    }
    return this.loaded[name];
  }

  /** Loads the parts that the game and the settings call for. One try each, until `retry`. */
  loadNeeded(): void {
    const { match, settings, storage } = this.#board().controller;
    const needed: Partial<Record<PartName, unknown>> = {
      inPlay: match?.game.actions.length || storage?.entry,
      realDice: match?.game.setup.seed === null,
      records: storage && match?.game.actions.length,
      coach: settings.liveChance || settings.remarks,
      sound: settings.sound,
    };
    for (const name of Object.keys(needed) as PartName[]) {
      if (!needed[name] || this.#tried.has(name)) continue;
      this.#tried.add(name);
      void this.load(name);
    }
  }

  retry(): void {
    this.#tried.clear();
  }

  #add(name: PartName, part: LazyPart): void {
    const board = this.#board();
    const root = board.root();
    const sheets = (part.styles ?? []).map((style) => style.styleSheet as CSSStyleSheet);
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, ...sheets])];
    Object.assign(this.loaded, { [name]: part });
    if (board.controller.match) part.follow?.(board.controller.match);
    board.redraw();
  }
}
