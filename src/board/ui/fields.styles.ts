import { css } from 'lit';
import { sharingStyles } from './sharing.styles.js';

/** The controls on a panel. */
export const fieldStyles = css`
  ${sharingStyles}

  fieldset {
    min-width: 0;
    margin-top: 1.4em;
    padding: 0;
    border: 0;
  }

  fieldset:first-of-type {
    margin-top: 0;
  }

  legend small {
    font: 0.75em var(--farkle-font, system-ui, sans-serif);
  }

  .page
    :is(button, select, textarea, input:not([type='radio'], [type='checkbox'], [type='range'])) {
    min-height: 44px;
    max-width: 100%;
    padding: 0.3em min(0.7em, 12px);
    border: 1px solid var(--edge);
    border-radius: 0.55em;
    background: var(--paper);
    color: inherit;
    font: inherit;
  }

  .page :is(select, textarea, summary):focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: 1px;
  }

  .page :is(select, textarea, .field input) {
    width: 100%;
    text-overflow: ellipsis;
  }

  .page .field textarea {
    display: block;
    font: 0.85em/1.4 monospace;
    resize: vertical;
    word-break: break-all;
  }

  .page ::part(button) {
    padding-inline: min(1em, 10px);
  }

  .page ::placeholder {
    color: inherit;
    opacity: 0.7;
  }

  .page button:not(.quiet) {
    background: var(--wash);
    font-weight: 600;
  }

  .page button.primary.primary {
    background: var(--accent);
    color: var(--accent-text);
  }

  .page button.quiet.quiet {
    padding: 0;
    border: 0;
    font-size: 1.4em;
  }

  .page :is(button:disabled, button[aria-disabled='true']) {
    opacity: 0.5;
  }

  .field {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 0.15em;
    margin: 0.3em 0;
  }

  .field > span {
    font-size: 0.88em;
  }

  .choices {
    --column: 7.2em;
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
  }

  /* A word that is too long for a column takes the whole row. */
  .choices > label {
    flex: 1 1 var(--column);
    max-width: 100%;
  }

  .choices label,
  .switch {
    display: flex;
    align-items: center;
    gap: min(0.6em, 10px);
    min-height: 44px;
    cursor: pointer;
  }

  :is(.choices label, .switch) > span {
    min-width: 0;
  }

  .choices label {
    padding: 0.35em min(0.6em, 10px);
    border: 1px solid var(--rule);
    border-radius: 0.55em;
    line-height: 1.25;
  }

  .choices [data-chosen] {
    border-color: var(--ink);
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }

  .choices b {
    font-weight: 600;
  }

  .choices small {
    display: block;
  }

  [type='radio'],
  [type='checkbox'] {
    flex: none;
    width: min(1.25em, 28px);
    height: min(1.25em, 28px);
    font: inherit;
    accent-color: var(--ink);
  }

  .page .seats {
    padding: 0;
    list-style: none;
  }

  .seats li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em;
    margin-bottom: 0.6em;
  }

  .seats input {
    flex: 1 1 7em;
    width: 0;
  }

  .page .seats select {
    flex: 1 1 auto;
    width: auto;
    min-width: 0;
    max-width: calc(100% - 44px - 0.3em);
  }

  summary {
    padding: 0.7em 0;
    font-weight: 600;
    cursor: pointer;
  }

  .folds {
    margin-top: 1.2em;
  }

  .folds > details {
    border-top: 1px solid var(--rule);
  }

  .folds > [open] {
    padding-bottom: 0.8em;
  }

  .page .error:not(:empty) {
    color: var(--fault);
    font-weight: 600;
  }
`;
