import { css } from 'lit';

/** The card in its dialog. */
export const cardStyles = css`
  .card-top {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0 1em;
  }

  .card-top p {
    flex: 1 1 9em;
  }

  .card-working {
    display: grid;
    gap: 0.6em;
    margin-block: 2em;
    text-align: center;
  }

  .card-working progress {
    width: 100%;
    accent-color: var(--accent);
  }

  .page .card-result {
    margin-top: 1.2em;
    font-size: 0.88em;
  }
`;

/** The card on one page of A4 or Letter, with room for the longest language and every section. */
export const paperStyles = css`
  @page {
    margin: 14mm;
  }

  body {
    margin: 0;
    color: #000;
    font:
      12pt / 1.35 system-ui,
      sans-serif;
  }

  h1,
  h3 {
    margin: 0;
    font:
      bold 1.3em Rockwell,
      Georgia,
      serif;
  }

  h1 {
    font-size: 2.1em;
  }

  p {
    margin: 0.4em 0 0.6em;
  }

  .advice {
    display: grid;
    grid-template-columns: minmax(0, 6fr) minmax(0, 7fr);

    gap: 0 9mm;
    margin-top: 4mm;
    padding-top: 5mm;
    border-top: 2pt solid;
  }

  section {
    padding-bottom: 5mm;
  }

  section:nth-child(odd):last-child {
    grid-column: span 2;
  }

  [data-long] {
    font-size: 9.5pt;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.35em 0.25em;
    border-bottom: 0.5pt solid #999;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }

  thead th {
    border-bottom: 1pt solid;
    font-size: 0.75em;
    vertical-align: bottom;
  }

  .small-dice {
    display: inline-flex;
    gap: 2pt;
    vertical-align: middle;
  }

  .face svg {
    display: block;
    width: 1.15em;
    border: 0.75pt solid;
    border-radius: 20%;
    stroke: #000;
    stroke-width: 0.74;
    stroke-linecap: round;
  }

  .card-result {
    padding-top: 3mm;
    border-top: 0.5pt solid;
    font-size: 0.9em;
  }
`;
