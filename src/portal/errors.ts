/** What went wrong. Codes are stable: programs may branch on them. */
export type PortalErrorCode =
  /** An unusable id, version, result or other argument. */
  | 'invalid-argument'
  /** Text without a backup code in it. */
  | 'not-a-backup'
  /** Text with two or more different backup codes in it. */
  | 'several-codes'
  /** A backup code with its start, its end or a piece in between missing. */
  | 'cut-off'
  /** A backup code that is not as it was written. */
  | 'altered'
  /** A backup code, or data in it, in a format that this version does not know. */
  | 'newer-version'
  /** A backup code above the limits. */
  | 'too-large'
  /** An import that does not fit into the browser's storage. */
  | 'storage-full'
  /** An import on a page that may not use the browser's storage. */
  | 'storage-blocked';

/** The one error that the portal throws. */
export class PortalError extends Error {
  override readonly name = 'PortalError';
  /** What went wrong, for programs. */
  declare readonly code: PortalErrorCode;

  constructor(code: PortalErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
