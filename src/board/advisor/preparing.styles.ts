import { css } from 'lit';

/** The pages of paper on which dice are ticked and a game is set up. */
export const preparingStyles = css`
  .page .owned {
    padding: 0;
    list-style: none;
  }

  .page .owned li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin: 0;
    border-top: 1px solid var(--rule);
  }

  .owned [data-owned] .switch {
    font-weight: 600;
  }

  .owned .switch {
    flex: 1 1 8.5em;
  }

  .owned .die-odds {
    flex-basis: 100%;
    max-width: none;
  }

  .counter {
    display: flex;
    align-items: center;
  }

  .page .counter button:not(.quiet) {
    border: 0;
    background: none;
    font-size: 1.3em;
  }

  .counter output {
    min-width: 1em;
    font-weight: bold;
    text-align: center;
  }

  .choices {
    --column: 100%;
  }

  /* As tall as the cups that take its place, so that little moves. */
  .searching {
    display: flex;
    align-items: center;
    min-height: 13.5em;
    gap: 1em;
  }

  .searching label {
    flex: 1;
  }

  .two {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7em, 40%), 1fr));
    gap: 0 0.6em;
    margin-top: 0.6em;
  }
`;
