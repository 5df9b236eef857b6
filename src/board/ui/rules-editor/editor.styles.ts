import { css } from 'lit';

/** The questions of the rules editor. */
export const editorStyles = css`
  .rule-groups > details {
    margin-top: 0.4em;
  }

  .rule-groups > details > summary {
    padding: 0.6em 8px;
    border-radius: 0.45em;
    background: color-mix(in srgb, var(--accent) 22%, transparent);
  }

  .rule-groups summary small {
    display: block;
    font-size: 0.78em;
    font-weight: normal;
    line-height: 1.3;
  }

  .rule-groups [open] > summary small {
    display: none;
  }

  .page [data-overridden] {
    padding-inline-start: 0.5em;
    border-inline-start: 3px solid var(--edge);
    font-style: italic;
  }

  .page .revert {
    grid-column: 1 / -1;
    margin-top: 0.3em;
    font-size: 0.88em;
  }

  .page .rule {
    margin: 0;
    padding: 0.5em 0;
    border-bottom: 1px solid var(--rule);
  }

  .page .rule legend {
    float: left;
    width: 100%;
    margin: 0 0 0.3em;
    font: inherit;
  }

  .rule .choices {
    --column: 12em;
    clear: both;
  }

  .rule .choices:is([data-name='rule-dice'], [data-name='rule-penaltyAfter']) {
    --column: 4em;
  }

  .rule .choices b {
    font-weight: normal;
  }

  .amount {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.6em;
  }

  .amount label {
    flex: 1 1 7em;
    min-width: 0;
  }

  .page .amount input {
    width: 5.2em;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }

  .page :is(.amount, .face-points) [aria-invalid='true'][id] {
    border-color: var(--fault);
    box-shadow: 0 0 0 1px var(--fault);
  }

  /* A face has one row of six fields or, where that is too narrow, two of three. */
  .face-points {
    --least: clamp(100% / 6 - 4px, (26em - 100%) * 99, max(100% / 3 - 4px, 4em));
    clear: both;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(var(--least), 1fr));
    gap: 4px;
    padding: 0.4em 4px;
    border-top: 1px solid var(--rule);
  }

  .face-points[data-own] {
    background: color-mix(in srgb, var(--accent) 26%, transparent);
  }

  .face-points + button {
    margin-top: 0.4em;
  }

  .face-points label {
    font-size: 0.88em;
    text-align: center;
  }

  .page .face-points input {
    width: 100%;
    padding-inline: 0;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }

  .page .face-points .error {
    grid-column: 1 / -1;
    margin: 0;
    font-size: 0.88em;
  }

  .notes {
    width: 100%;
  }

  .page .notes p {
    margin: 0;
    font-size: 0.88em;
  }

  .choices + .notes .small-dice {
    margin-top: 0.4em;
  }

  .example {
    font-size: 0.88em;
  }

  .example .small-dice {
    margin-inline-end: 0.3em;
  }

  .with-button {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: 0.3em 0.4em;
    margin-top: 0.3em;
  }

  .page .with-button > :is(.field, select) {
    width: 0;
    flex: 1 1 10em;
    margin: 0;
  }
`;
