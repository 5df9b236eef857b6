import { css } from 'lit';

/** The table of turns, wherever it is: on the lid, in its dialog or in print. */
export const ledgerStyles = css`
  .ledger {
    --margin: 1.5em;
    width: 100%;
    min-width: calc(var(--margin) + var(--seats) * max(4.1em, 45px));
    border-collapse: separate;
    border-spacing: 0;
    table-layout: fixed;
    font-family: var(--farkle-chalk-font, 'Chalkboard SE', 'Segoe Print', casual, system-ui);
    line-height: 1.1;
  }

  .ledger :is(th, td) {
    padding: 0;
    border: solid var(--ruling);
    border-block-width: 0 1px;
    border-inline-width: 0 1px;
    text-align: center;
    vertical-align: top;
  }

  .ledger td {
    position: relative;
    height: 45px;
  }

  .ledger :is(th, td):last-child {
    border-inline-end-width: 0;
  }

  .ledger thead th {
    padding: 0.3em 3px 0.2em;
    border-bottom: 2px solid;
    font-size: 1em;
    font-weight: bold;
    vertical-align: middle;
  }

  .ledger thead b {
    display: block;
    color: var(--pen);
    font-size: min(1.25em, var(--column) / 4.1);
    white-space: nowrap;
  }

  .ledger thead small {
    display: block;
    font-size: 0.7em;
    font-weight: normal;
  }

  .ledger .name {
    justify-content: center;
    font-size: clamp(0.75em, var(--column) / 5.2, 0.95em);
    white-space: nowrap;
  }

  .ledger [data-left] .name {
    text-decoration: line-through;
  }

  .ledger tr th:first-child {
    box-sizing: border-box;
    width: var(--margin);
    border-inline-end: 3px double var(--red);
    font-weight: normal;
    text-align: center;
    vertical-align: middle;
  }

  .ledger tbody th {
    font-size: 0.75em;
  }

  .ledger .entry {
    display: grid;
    place-content: center;
    width: 100%;
    min-height: 44px;
    margin: 0;
    overflow: hidden;
    white-space: nowrap;
  }

  .entry small {
    font-size: 0.76em;
  }

  .entry b {
    color: var(--pen);
    font-size: min(1em, var(--column) / 3.7);
    font-weight: normal;
  }

  .entry [data-kind='farkle'] {
    color: var(--red);
  }
`;

/** The paper: a ruled pad on the lid, with the names in view however far it is scrolled. */
export const sheetStyles = css`
  .sheet {
    --paper: var(--die);
    --ink: var(--pip);
    --rule: color-mix(in srgb, var(--ink) 16%, transparent);
    --edge: color-mix(in srgb, var(--ink) 55%, transparent);
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --focus: var(--ink);
    position: absolute;
    inset: 0.3em 0.45em 0.4em;
    display: flex;
    flex-direction: column;
    overflow: hidden;
    border-radius: 0.2em 0.2em 0.4em 0.4em;
    background: var(--paper);
    box-shadow:
      0 0 0 1px #0003,
      0 2px 0 color-mix(in srgb, var(--paper) 75%, var(--ink)),
      0 4px 8px var(--shade);
    color: var(--ink);
    color-scheme: light;
  }

  .lines {
    --ruling: color-mix(in srgb, #4f86c6 38%, var(--paper));
    --red: color-mix(in srgb, #e0301e 58%, var(--ink));
    --pen: color-mix(in srgb, #2b59c8 50%, var(--ink));
    position: relative;
    flex: 1;
    display: flex;
    flex-direction: column;
    min-height: 0;
    overflow: auto;
    overscroll-behavior: contain;
    scroll-padding-top: 3.2em;
    scroll-padding-inline-start: 1.5em;
    scroll-snap-type: x mandatory;
    scrollbar-width: thin;
    /* A shadow at an edge says that more columns lie beyond it. The paper covers it at the last. */
    background:
      linear-gradient(var(--paper) 0 0) left / 14px 100% no-repeat local,
      linear-gradient(var(--paper) 0 0) right / 14px 100% no-repeat local,
      linear-gradient(90deg, var(--edge) -8px, #0000) left / 12px 100% no-repeat,
      linear-gradient(270deg, var(--edge) -8px, #0000) right / 12px 100% no-repeat;
    container: lines / inline-size;
  }

  /* Only whole columns are on view, since a figure that is cut reads as another. */
  .lines .ledger {
    --shown: 3;
    --column: calc((100cqi - 24px) / min(var(--shown), var(--seats)));
    min-width: calc(var(--margin) + var(--seats) * (100cqi - var(--margin)) / var(--shown));
  }

  .lines tr > :not(:first-child) {
    scroll-snap-align: none start;
  }

  @container lines (min-width: 15.5em) {
    .lines .ledger {
      --shown: 4;
    }
  }

  @container lines (min-width: 19em) {
    .lines .ledger {
      --shown: 5;
    }
  }

  @container lines (min-width: 22.5em) {
    .lines .ledger {
      --shown: 6;
    }
  }

  @container lines (min-width: 26em) {
    .lines .ledger {
      --shown: 7;
    }
  }

  @container lines (min-width: 29.5em) {
    .lines .ledger {
      --shown: 8;
    }
  }

  /* The lines that are still blank. */
  .lines::after {
    content: '';
    flex: 1;
    position: sticky;
    inset-inline-start: 0;
    background:
      linear-gradient(90deg, var(--red) 1px, #0000 0 2px, var(--red) 0) calc(1.5em - 3px) 0 / 3px
        100% no-repeat,
      repeating-linear-gradient(#0000 0 44px, var(--ruling) 0 45px);
  }

  [dir='rtl'] .lines::after {
    scale: -1 1;
  }

  .lines th {
    position: sticky;
    z-index: 1;
    background: var(--paper);
  }

  .lines thead th {
    top: 0;
    z-index: 2;
  }

  .lines tr th:first-child {
    inset-inline-start: 0;
  }

  .lines thead th:first-child {
    z-index: 3;
  }

  .lines [data-current] {
    background: color-mix(in srgb, var(--accent) 35%, var(--paper));
  }

  .lines [data-next] {
    display: grid;
    place-content: center;
    overflow: hidden;
    font-size: 0.76em;
    font-style: normal;
    height: 36px;
    margin: 4px;
    border: 2px dashed var(--edge);
    border-radius: 0.35em;
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }

  .lines button:focus-visible {
    outline-offset: -3px;
  }

  @media (hover: hover) {
    .lines button:hover {
      background: var(--wash);
    }
  }
`;
