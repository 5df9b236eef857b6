import { css } from 'lit';

/** The dialog: a sheet of paper with a wooden head, and the text and tables on it. */
export const panelStyles = css`
  dialog {
    --paper: var(--farkle-panel, light-dark(#fbf5e6, #281c14));
    --ink: var(--farkle-panel-text, light-dark(#2c1e12, #f5ecd9));
    --rule: color-mix(in srgb, var(--ink) 16%, transparent);
    --edge: color-mix(in srgb, var(--ink) 55%, transparent);
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --focus: var(--ink);
    flex-direction: column;
    width: min(100vw - 12px, 38em);
    max-width: none;
    height: min(100dvh - 24px, 48em);
    max-height: none;
    margin: auto;
    padding: 0;
    border: 4px solid var(--frame);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.4;
    box-shadow: 0 20px 60px #000a;
    overflow: hidden;
  }

  dialog[open] {
    display: flex;
  }

  dialog[data-small] {
    width: min(100vw - 12px, 24em);
    height: fit-content;
  }

  dialog::backdrop {
    background: #140b05b0;
  }

  header {
    --focus: var(--chalk);
    display: flex;
    align-items: center;
    background: var(--frame);
    color: var(--chalk);
  }

  header button:focus-visible {
    outline-offset: -4px;
  }

  h2 {
    flex: 1;
    padding-inline: 0.8em;
    font: bold 1.2em var(--paint);
  }

  .close {
    flex: none;
    font-size: 1.7em;
    line-height: 1;
  }

  [role='tablist'] {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
  }

  [role='tab'] {
    flex: auto;
    padding: 0 0.3em;
    border-radius: 0.6em 0.6em 0 0;
    font-size: clamp(0.8em, 3.9vw, 1em);
    font-weight: 600;
  }

  [role='tab'][aria-selected='true'] {
    --focus: var(--ink);
    background: var(--paper);
    color: var(--ink);
  }

  .page {
    flex: auto;
    padding: 1em clamp(0.7em, 4vw, 1.5em) 1.5em;
    overflow: auto;
    overflow-wrap: break-word;
    overscroll-behavior: contain;
  }

  .page:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: -4px;
  }

  h3,
  legend {
    margin: 1.3em 0 0.45em;
    padding: 0;
    font: bold 1.12em var(--paint);
  }

  .page > h3:first-child,
  legend {
    margin-top: 0.2em;
  }

  .page p {
    margin: 0.5em 0;
  }

  .page ol {
    padding-inline-start: 1.4em;
  }

  .page li {
    margin: 0.3em 0;
  }

  .page .aside {
    margin: 0 0 0.8em;
    padding: 0.5em 0.8em;
    border-inline-start: 4px solid var(--accent);
    border-radius: 0.3em;
    background: var(--wash);
    font-size: 0.9em;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.35em 0.25em;
    border-bottom: 1px solid var(--rule);
    font-weight: normal;
    text-align: end;
  }

  th:first-child {
    text-align: start;
  }

  thead th {
    border-bottom: 2px solid var(--edge);
    font-size: 0.85em;
    font-weight: 600;
  }

  .combination,
  .keeps {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    gap: 0.2em 0.5em;
    max-width: 20em;
  }

  .keeps {
    justify-content: end;
    margin-inline-start: auto;
  }

  .small-dice {
    display: inline-flex;
    gap: 2px;
    vertical-align: middle;
  }

  .keeps .small-dice {
    flex-wrap: wrap;
    justify-content: end;
  }

  .small-dice .face {
    width: 1.3em;
    box-shadow: 0 0 0 1px #0006;
  }
`;
