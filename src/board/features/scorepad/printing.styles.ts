import { css } from 'lit';

/** The sheet on paper: every column on the page, and names in full. */
export const printStyles = css`
  .printout {
    --ruling: #999;
    --red: #000;
    --pen: #000;
    container-type: inline-size;
    color: #000;
    font:
      11pt system-ui,
      sans-serif;
  }

  .printout :is(h1, h2) {
    margin: 0.5em 0 0;
    padding: 0;
    font:
      bold 1.5em Rockwell,
      Georgia,
      serif;
  }

  .printout > p {
    margin: 0.4em 0 1em;
  }

  .printout .ledger {
    --column: calc(90cqi / var(--seats));
    --margin: 10cqi;
    min-width: 0;
    font-family: inherit;
    font-size: min(1em, var(--column) / 4);
  }

  .printout .ledger .name {
    display: block;
    height: auto;
    font-size: min(1em, var(--column) / 6.5);
    overflow-wrap: break-word;
    white-space: normal;
  }

  .printout .ledger :is(td, .entry) {
    height: auto;
    min-height: 2.5em;
  }

  .printout tr {
    break-inside: avoid;
  }

  /* Once, and not at the foot of every page. */
  .printout tfoot {
    display: table-row-group;
  }

  .printout .ledger tfoot :is(th, td) {
    padding-block: 0.5em;
    border-top: 2px solid;
    font-weight: bold;
  }

  .stand-in {
    display: none;
  }

  @media print {
    :host {
      height: auto !important;
    }

    .stand-in {
      display: block;
    }

    .stand-in ~ .fit {
      display: none;
    }
  }
`;
