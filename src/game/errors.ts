/** What went wrong. Codes are stable: programs may branch on them. */
export type ErrorCode =
  /** An unknown preset or option, a value out of range, or rules under which no game would end. */
  | 'invalid-rules'
  /** Faces that the dice do not have, or an impossible number of dice. */
  | 'invalid-dice'
  /** Unusable weights, a cup under rules that exclude cups, or one with which no game would end. */
  | 'invalid-cup'
  /** A position that no game under way can be in. */
  | 'invalid-position'
  /** Unusable seats, first seat or seed. */
  | 'invalid-setup'
  /** Any other unusable argument or attribute. */
  | 'invalid-argument'
  /** An action that is malformed or out of place. */
  | 'illegal-action'
  /** A keep that is not in the roll, has a die that does not score, or passes an exact target. */
  | 'illegal-keep'
  /** A bank below the least allowed, on forced hot dice, or past an exact target. */
  | 'illegal-bank'
  /** An action after the end. */
  | 'game-over'
  /** Text that is not a saved game or a replay code. */
  | 'invalid-save'
  /** A saved game or a win table in a format that this version does not know. */
  | 'newer-version'
  /** A file that is not an intact win table for the rules. */
  | 'invalid-table'
  /** Rules whose win table would take more memory to solve than this device can spare. */
  | 'table-too-large'
  /** A win table, or a lazy part of the package, that could not be fetched. */
  | 'load-failed';

/** Why something was refused, more closely than the code says. Each names the values it has. */
export type ErrorReason =
  /** `name` is not a multiple of `step` from `least` to `most`. */
  | 'out-of-range'
  /** `name` is none of its `choices`. */
  | 'not-a-choice'
  /** `name` is not a list of `least` to `most` items. */
  | 'not-a-list'
  /** There is no option `name`. `nearest` is there if a real one is like it. */
  | 'unknown-option'
  /** There is no preset `name`. `nearest` is there if a real one is like it. */
  | 'unknown-preset'
  /** The option `name` is in the text twice. */
  | 'given-twice'
  /** The text of rules cannot be read at `line`. */
  | 'rules-syntax'
  /** Under 1% of turns can reach the `points` that `option` asks for. */
  | 'unreachable-bank'
  /** The option `name` makes no sense together with the option `other`. */
  | 'options-clash'
  /** The option `name` makes no sense without the option `other`. */
  | 'option-needs'
  /** The catalogue has no die `name`. `nearest` is there if a real one is like it. */
  | 'unknown-die'
  /** Cups do not mix with the option `name`. */
  | 'cups-clash'
  /** Some dice make more than the `most` different cups that are searched. */
  | 'too-many-cups'
  /** With these `faces` or this cup, under 1% of turns can bank anything. */
  | 'nothing-scores'
  /** With these `faces` or this cup, farkles are so rare that a turn could pass a million points. */
  | 'endless-turn'
  /** Under `exactTarget`, the dice cannot make some small amount, so a player could be stuck short of it. */
  | 'cannot-finish'
  /** With this `minBank` and `farklePenalty`, even the best play loses points in the long run. */
  | 'scores-fall'
  /** `points` is below the `least` bank. `opening` tells whether that is the opening's. */
  | 'bank-too-small'
  /** These `points` would pass an exact target, to which the `most` that may be added is less. */
  | 'past-target'
  /** There is no bank that the mover may take over. */
  | 'nothing-to-take'
  /** Hot dice may not be banked. */
  | 'must-roll'
  /** These `dice` of a keep do not score. */
  | 'dice-do-not-score'
  /** These `dice` of a keep are not in the roll. */
  | 'not-in-roll'
  /** A move keeps no dice. */
  | 'nothing-kept'
  /** A farkle was entered for a roll that always scores. */
  | 'cannot-farkle'
  /** The text holds no saved game or replay code. */
  | 'not-a-replay'
  /** The end of a replay code is missing. */
  | 'cut-off'
  /** A saved game or a replay code is not as it was written. */
  | 'altered'
  /** The game is no daily challenge. */
  | 'not-a-daily'
  /** The daily challenge has turns left. */
  | 'unfinished'
  /** A text or a game has more than `most` of `unit`. */
  | 'too-long';

/** What it takes to put a reason into words. `ErrorReason` says which fields each reason has. */
export interface ErrorValues {
  readonly name?: string;
  readonly other?: string;
  readonly nearest?: string;
  readonly choices?: readonly string[];
  readonly least?: number;
  readonly most?: number;
  readonly step?: number;
  readonly unit?: 'characters' | 'actions';
  readonly line?: number;
  readonly option?: 'opening' | 'minBank';
  readonly points?: number;
  readonly opening?: boolean;
  readonly minBank?: number;
  readonly farklePenalty?: number;
  readonly dice?: readonly number[];
}

/** A reason, with its values. */
export interface Refusal {
  reason: ErrorReason;
  values: ErrorValues;
}

/** The one error that the engine throws. */
export class FarkleError extends Error {
  override readonly name = 'FarkleError';
  /** What went wrong, for programs. */
  readonly code: ErrorCode;
  /** Why, for wording it in any language. Absent for mistakes that only a program can make. */
  declare readonly reason?: ErrorReason;
  /** The values of `reason`, whenever there is one. */
  declare readonly values?: ErrorValues;

  constructor(
    code: ErrorCode,
    message: string,
    options?: { cause?: unknown; reason?: ErrorReason; values?: ErrorValues },
  ) {
    super(message, options);
    this.code = code;
    if (!options?.reason) return;
    this.reason = options.reason;
    this.values = options.values ?? {};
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
export function refuse(
  code: ErrorCode,
  name: string,
  allowed: string,
  value: unknown,
  refusal?: Refusal,
): never {
  throw new FarkleError(code, `${name} must be ${allowed}; got ${quote(value)}`, refusal);
}

/** The refusal of a text or a game that is over a limit. */
export function tooLong(most: number, unit: ErrorValues['unit'] = 'characters'): Refusal {
  return { reason: 'too-long', values: { most, unit } };
}

/** The refusal of a value that is not among the few allowed. */
export function notAChoice(name: string, choices: readonly string[]): Refusal {
  return { reason: 'not-a-choice', values: { name, choices: [...choices] } };
}

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
