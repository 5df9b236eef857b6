import { css } from 'lit';

/** A panel's tabs, text and tables. */
export const pageStyles = css`
  [role='tablist'] {
    display: flex;
    flex: 1;
    min-width: 0;
    /* More rows of tabs would leave a short window no room for the page. */
    overflow-x: auto;
    scrollbar-width: thin;
  }

  [role='tab'] {
    flex: 1 0 auto;
    padding: 0 0.25em;
    border-radius: 0.6em 0.6em 0 0;
    font-size: clamp(0.72em, 3.9vw, 1em);
    font-weight: 600;
  }

  [role='tab'][aria-selected='true'] {
    --focus: var(--ink);
    background: var(--paper);
    color: var(--ink);
  }

  /* Large text in a wide font can make one word longer than a phone's line. It wraps, rather than be cut. */
  dialog h2 {
    min-width: 0;
    padding-inline: min(0.8em, 14px);
    font-size: clamp(0.72em, 7vw, 1.2em);
    overflow-wrap: break-word;
  }

  /* A link can open a panel before the board's language has loaded. */
  [data-blank] dialog > * {
    opacity: 0;
  }

  .page {
    --good: #22b070;
    --fault: color-mix(in srgb, #ff3a28 62%, CanvasText);
    flex: auto;
    padding: min(1em, 16px) clamp(10px, 4vw, 24px) 24px;
    overflow: auto;
    overflow-wrap: break-word;
    overscroll-behavior: contain;
  }

  .page:focus-visible,
  .figures:focus-visible {
    outline: 2px solid var(--ink);
    outline-offset: -2px;
  }

  h3,
  legend {
    max-width: 100%;
    margin: 1.3em 0 0.45em;
    padding: 0;
    font: bold 1.12em var(--paint);
  }

  .page > h3:first-child,
  .page > div > h3:first-child,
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
    padding: 0.5em min(0.8em, 12px);
    border-inline-start: 4px solid var(--accent);
    border-radius: 0.3em;
    background: var(--wash);
    font-size: 0.9em;
  }

  .figures {
    overflow-x: auto;
    font-size: clamp(0.8em, 4.4vw, 1em);
  }

  th bdi {
    display: block;
    max-width: min(9em, 22vw);
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }

  th,
  td {
    padding: 0.35em clamp(2px, 0.8vw, 4px);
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
    flex-wrap: wrap;
    gap: 3px;
    vertical-align: middle;
  }

  .keeps .small-dice {
    justify-content: end;
  }

  /* Flat, whatever the dice on the lid look like. */
  .page .face {
    display: block;
    flex: none;
    width: var(--size, min(1.3em, 28px));
    height: auto;
    border-radius: 20%;
    --die: var(--farkle-die, #fdf8ec);
    background: var(--own, var(--die));
    box-shadow: 0 0 0 1px #0006;
    color: var(--farkle-pip, #241a14);
    rotate: none;
  }
`;
