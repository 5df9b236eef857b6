/** Arabic keyboards have digits of their own, in two runs that each start at a multiple of 16. */
function withLatinDigits(text: string): string {
  return text.replace(/[٠-٩۰-۹]/g, (digit) => `${digit.charCodeAt(0) % 16}`);
}

/** Reads `1 250`, `1,250` or `1.250`; anything else is NaN. */
export function readPoints(text: string): number {
  const typed = withLatinDigits(text.normalize('NFKC')).trim();
  return /^\d+([\s,.'’٬،]\d{3})*$/.test(typed) ? Number(typed.replace(/\D/g, '')) : NaN;
}

/** The same after any sign, in whichever dash a keyboard has for a minus. */
export function readSignedPoints(text: string): number {
  const [, sign, rest] = /^\s*([+\-−–—]?)(.*)$/s.exec(text.normalize('NFKC')) ?? [];
  return (sign && sign !== '+' ? -1 : 1) * readPoints(rest);
}
