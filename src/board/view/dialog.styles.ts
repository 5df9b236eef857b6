import { css } from 'lit';

/**
 * The dialog: a sheet of paper with a wooden head. Its colours are mixed from the system's `Canvas`
 * and `CanvasText`, and so follow the page's `color-scheme`.
 */
export const dialogStyles = css`
  dialog,
  .paper {
    --paper: var(--farkle-panel, color-mix(in srgb, Canvas 88%, #d99a32));
    --ink: var(--farkle-panel-text, color-mix(in srgb, CanvasText 80%, #b9833f));
    --rule: color-mix(in srgb, var(--ink) 16%, transparent);
    --edge: color-mix(in srgb, var(--ink) 55%, transparent);
    --wash: color-mix(in srgb, var(--ink) 6%, transparent);
    --focus: var(--ink);
  }

  dialog {
    flex-direction: column;
    width: min(100vw - 12px, 38em);
    max-width: none;
    height: min(100dvh - 12px, 48em);
    max-height: calc(100dvh - 12px);
    margin: auto;
    padding: 0;
    border: 4px solid var(--frame);
    border-radius: var(--radius);
    background: var(--paper);
    color: var(--ink);
    line-height: 1.4;
    box-shadow: 0 20px 60px #000a;
    overflow: hidden;
    /* A modal dialog blocks the page, so it has to be there to be closed. */
    visibility: visible;
    pointer-events: auto;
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

  .warnings p {
    padding: 0.4em 0.8em;
    background: var(--accent);
    color: var(--accent-text);
    font-size: min(0.9em, 16px);
    line-height: 1.2;
  }

  .question {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em;
    padding: 1em;
    overflow: auto;
    overflow-wrap: break-word;
  }

  .question p {
    width: 100%;
    margin-bottom: 0.4em;
  }

  .question button {
    flex: auto;
    padding: 0.3em 0.7em;
    border: 1px solid var(--edge);
    border-radius: 0.55em;
    background: var(--wash);
    font-weight: 600;
  }

  .question .primary {
    background: var(--accent);
    color: var(--accent-text);
  }
`;
