/** Puts figures and tables into the guide's placeholders. */

export function number(value: number, digits = 0): string {
  return value.toLocaleString('en', {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function percent(share: number, digits = 1): string {
  return `${number(100 * share, digits)}%`;
}

export function find<Found extends Element>(selector: string): Found {
  return document.querySelector(selector) as Found;
}

export function showFigures(figures: Record<string, string>): void {
  for (const [name, text] of Object.entries(figures)) {
    for (const place of document.querySelectorAll(`[data-figure="${name}"]`))
      place.textContent = text;
  }
}

export type Cell = string | Node;

function headerCell(content: Cell, scope: string): HTMLElement {
  const cell = Object.assign(document.createElement('th'), { scope });
  cell.append(content);
  return cell;
}

export function showTable(name: string, headers: string[], rows: Cell[][]): void {
  fillTable(find(`[data-table="${name}"]`), headers, rows);
}

/** The first cell of each row is its header. Without rows, the table is hidden. */
export function fillTable(table: HTMLTableElement, headers: string[], rows: Cell[][]): void {
  table.hidden = !rows.length;
  table.replaceChildren();
  table
    .createTHead()
    .insertRow()
    .append(...headers.map((text) => headerCell(text, 'col')));
  const body = table.createTBody();
  for (const [header, ...cells] of rows) {
    const row = body.insertRow();
    row.append(headerCell(header, 'row'));
    for (const content of cells) row.insertCell().append(content);
  }
}

/** Lets the board beside the guide have its turn. */
export function pause(): Promise<void> {
  return new Promise((resume) => setTimeout(resume));
}
