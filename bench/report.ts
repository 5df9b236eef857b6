/** Figures, printed as Markdown tables that can go straight into the docs. */

export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export function printHead(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

/** The value that this share of the values do not exceed: 0.5 for the median. */
export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(ms < 10_000 ? 2 : 1)} s`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(0)} MB`;
}

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}

/** A share with its 95% interval. */
export function interval({ share, margin }: { share: number; margin: number }): string {
  return `${percent(share, 2)} ± ${(100 * margin).toFixed(2)}`;
}

/** Microseconds, to two figures and in the unit that suits them. */
export function duration(micros: number): string {
  const [unit, size] = micros < 1e3 ? ['µs', 1] : micros < 1e6 ? ['ms', 1e3] : ['s', 1e6];
  return `${Number((micros / size).toPrecision(2))} ${unit}`;
}
