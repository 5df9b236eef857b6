/** The positions that a player has met or has yet to, and which comes next. docs/formats.md describes them. */

import { checkBoolean, checkKeyword } from '../../../game/checks.js';
import type { Position } from '../../../game/position.js';
import { checkFigure, type LedgerKind, type Row } from '../../persistence/ledger.js';
import { readPosition, writePosition } from '../../../review/position-link.js';
import { type Kind, KINDS } from './puzzle.js';

/** Its id is its position's, a space and its time. */
export interface Answer extends Row {
  kind: Kind;
  isRight: boolean;
  /** A wrong answer has its position, to come back to. */
  position?: Position;
}

/** A mistake from the player's own game. Its id is its position's. */
export interface OwnMistake extends Row {
  position: Position;
  /** In chance of winning. */
  cost: number;
}

/** A position that waits to be set. */
export interface Card {
  id: string;
  position: Position;
  /** When it was last missed, if it has been tried. */
  missedAt?: number;
}

export interface Progress {
  kind: Kind;
  /** Whether each answer was right, oldest first. */
  results: boolean[];
}

const CODE = 'invalid-save';
/** A missed position comes back after this many other answers, or after this long. */
const ANSWERS_BETWEEN = 3;
const REST_MS = 3_600_000;

function checkStoredPosition(data: unknown): Position {
  return writePosition(readPosition(data));
}

/** Most of the positions in answers were solved long ago, so each is checked only if it is needed. */
export const ANSWERS: LedgerKind<Answer> = {
  holds: 'answers',
  read: ({ id, at, kind, isRight, position }) => ({
    id,
    at,
    kind: checkKeyword(CODE, 'kind', kind, KINDS),
    isRight: checkBoolean(CODE, 'isRight', isRight),
    position: position as Position | undefined,
  }),
};

export const MISTAKES: LedgerKind<OwnMistake> = {
  holds: 'mistakes',
  read: ({ id, at, cost, position }) => ({
    id,
    at,
    cost: checkFigure('cost', cost),
    position: checkStoredPosition(position),
  }),
};

function cardOf(id: string, { position, at }: Answer): Card[] {
  try {
    return [{ id, position: checkStoredPosition(position), missedAt: at }];
  } catch {
    return [];
  }
}

/** All that follows from the answers so far, and from the mistakes in the player's games. */
export class Deck {
  /** Oldest first. */
  readonly answers: Answer[];
  /** The positions whose latest answer was wrong, the one that has waited longest first. */
  readonly missed: Card[];
  /** The player's own mistakes that are yet to be tried, costliest first. */
  readonly untried: OwnMistake[];
  readonly progress: Progress[];
  /** By position. */
  readonly #latest = new Map<string, Answer>();

  constructor(answers: readonly Answer[] = [], mistakes: readonly OwnMistake[] = []) {
    this.answers = [...answers].sort((a, b) => a.at - b.at);
    for (const one of this.answers) this.#latest.set(one.id.split(' ', 1)[0], one);
    this.missed = [...this.#latest]
      .filter(([, { isRight }]) => !isRight)
      .sort(([, a], [, b]) => a.at - b.at)
      .flatMap(([id, answer]) => cardOf(id, answer));
    this.untried = mistakes
      .filter(({ id }) => !this.#latest.has(id))
      .sort((a, b) => b.cost - a.cost);
    this.progress = KINDS.map((kind) => ({
      kind,
      results: this.answers.filter((one) => one.kind === kind).map(({ isRight }) => isRight),
    }));
  }

  /** Whether a position has been answered, or waits to be. */
  has(id: string): boolean {
    return this.#latest.has(id) || this.untried.some((one) => one.id === id);
  }

  /** The missed position that has waited longest, if it is due; or else the costliest own mistake. */
  next(now: number, except = new Set<string>()): Card | undefined {
    const isUsable = ({ id }: Card): boolean => !except.has(id);
    const oldest = this.missed.find(isUsable);
    const since = oldest?.missedAt ?? now;
    const between = this.answers.filter(({ at }) => at > since).length;
    const isDue = between >= ANSWERS_BETWEEN || now - since > REST_MS;
    return (isDue ? oldest : undefined) ?? this.untried.find(isUsable);
  }
}
