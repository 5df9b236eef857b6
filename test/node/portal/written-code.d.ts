export function codeOfPayload(payload: string, version?: number): string;
export function codeOfText(text: string | Uint8Array, version?: number): string;
export function codeOfItems(items: unknown[]): string;
