import { css } from 'lit';

/** The set-up, and the scorepad's dialogs. */
export const formStyles = css`
  .set-up .sheet {
    inset: 0.5em;
    max-width: 34em;
    margin: auto;
  }

  .set-up .page {
    padding: 0.5em min(0.9em, 14px) 1em;
    font-size: max(1em, 16px);
  }

  .set-up fieldset {
    margin-top: 0.7em;
  }

  .page .roster {
    margin: 0;
    padding: 0;
    list-style: none;
    counter-reset: seat;
  }

  .page .roster li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    margin: 0 0 0.3em;
  }

  .set-up .roster li {
    gap: 0;
  }

  .set-up .roster li::before {
    counter-increment: seat;
    content: counter(seat);
    width: 1.1em;
    font: bold 1em var(--paint);
  }

  .page .roster :is(input, select) {
    flex: 1;
    width: 0;
  }

  .roster li > b {
    padding-inline: 0.2em;
    min-width: 3.2em;
    text-align: end;
  }

  .roster [data-left] :is(input, b) {
    text-decoration: line-through;
  }

  dialog .page .roster button {
    padding-inline: 0.6em;
    font-size: 0.85em;
  }

  .set-up .page .buttons .link {
    border-color: transparent;
    background: none;
    font-weight: normal;
    text-decoration: underline;
  }

  .page .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.4em 0;
  }

  .page .buttons button {
    flex: auto;
  }

  .set-up .buttons,
  .page .lesser,
  .sheet-tools {
    font-size: 0.85em;
  }

  .page .lesser {
    margin: 1em 0 0;
    padding-top: 1em;
    border-top: 1px solid var(--rule);
  }

  dialog[data-small] .page {
    padding-bottom: 0.8em;
  }

  .page + .question {
    flex: none;
    padding-top: 0;
  }

  .written {
    display: flex;
    flex-wrap: wrap;
    gap: 0.3em 0.7em;
  }

  .page .field [name='points'] {
    font-weight: bold;
  }

  .pair-of-fields {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 0 0.5em;
  }

  .page .pair-of-fields .error {
    grid-column: 1 / 3;
    margin: 0;
  }

  .standings table {
    margin-top: 1em;
  }

  .page .past-sheets {
    margin: 0;
    padding: 0;
    list-style: none;
  }

  .past-sheets li {
    margin: 0.5em 0;
  }

  .page .past-sheets button {
    display: grid;
    gap: 0.15em;
    width: 100%;
    padding-block: 0.5em;
    font-weight: normal;
    text-align: start;
  }

  .past-sheets .totals {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
  }

  .effects {
    padding-inline-start: 1.2em;
  }

  .page.sheet-tools {
    flex: none;
    max-height: 50%;
    padding-block: 0 0.4em;
    border-top: 2px solid var(--edge);
  }
`;
