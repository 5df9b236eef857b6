/** What went wrong. Codes are stable: programs may branch on them. */
export type ErrorCode =
  /** An unknown preset or option, a value out of range, or rules under which nobody can bank. */
  | 'invalid-rules'
  /** Faces other than 1 to 6, or an impossible number of dice. */
  | 'invalid-dice'
  /** A position that no game under way can be in. */
  | 'invalid-position'
  /** Unusable seats, first seat or seed. */
  | 'invalid-setup'
  /** Any other unusable argument or attribute. */
  | 'invalid-argument'
  /** An action that is malformed or out of place. */
  | 'illegal-action'
  /** A keep that is not in the roll, or has a die that does not score. */
  | 'illegal-keep'
  /** A bank below the least allowed, or on forced hot dice. */
  | 'illegal-bank'
  /** An action after the end. */
  | 'game-over'
  /** Text that is not a saved game or a replay code. */
  | 'invalid-save'
  /** A saved game or a win table in a format that this version does not know. */
  | 'newer-version'
  /** A file that is not an intact win table for the rules. */
  | 'invalid-table'
  /** A win table, or a lazy part of the package, that could not be fetched. */
  | 'load-failed'
  /** Rules beyond the solver's limits. */
  | 'unsolvable';

/** The one error that the engine throws. */
export class FarkleError extends Error {
  override readonly name = 'FarkleError';
  /** What went wrong, for programs. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}

const LONGEST_QUOTE = 60;

/** A value as an error message quotes it: short, and safe for anything a caller may pass. */
export function quote(value: unknown): string {
  try {
    // JSON has no form for NaN, Infinity or undefined.
    const text = typeof value === 'number' ? `${value}` : (JSON.stringify(value) ?? typeof value);
    return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  } catch {
    return typeof value;
  }
}

/** Throws an error that names the argument, what is allowed and the value. */
export function refuse(code: ErrorCode, name: string, allowed: string, value: unknown): never {
  throw new FarkleError(code, `${name} must be ${allowed}; got ${quote(value)}`);
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
