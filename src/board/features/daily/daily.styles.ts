import { css } from 'lit';

/** The sign on the lid and the day's result. */
export const dailyStyles = css`
  /* A lone seat leaves the far end of its box empty, and the sign hangs there. */
  .turn .daily-sign {
    position: absolute;
    inset-block: 0.55em auto;
    inset-inline-end: calc(100% + 0.55em);
    display: grid;
    align-content: center;
    width: max-content;
    max-width: calc(100cqi - 16.4em);
    height: 3.9em;
    font: 0.75em/1.1 var(--paint);
    white-space: normal;
  }

  .daily-sign strong {
    color: var(--accent);
    font-size: clamp(1em, 4.2cqi, 1.4em);
  }

  /* Beside the circle there is room for it above the turn's points. */
  @container board (min-width: 32em) and (min-aspect-ratio: 6/5) {
    .turn .daily-sign {
      inset-block: auto calc(100% + 1em);
      inset-inline: 1.13em 0;
      width: auto;
      max-width: none;
      height: auto;
    }

    .daily-sign strong {
      font-size: 1.15em;
    }
  }

  .page .marks {
    display: flex;
    justify-content: space-between;
    max-width: 20em;
    padding: 0;
    font-size: min(1.5em, 6vw);
    list-style: none;
  }

  .page .marks li {
    margin: 0;
  }

  .day-mark {
    width: 1em;
    fill: #4aa84e;
    stroke: #0006;
    stroke-linejoin: round;
    vertical-align: -0.15em;
  }

  [data-mark='slip'] {
    fill: #f7cf3c;
  }

  [data-mark='mistake'] {
    fill: #f08a24;
  }

  [data-mark='blunder'] {
    fill: #dd3a30;
  }

  .daily-figures .tiles div {
    flex-basis: 5.8em;
  }

  .marks-legend {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1em;
    font-size: 0.85em;
  }

  .daily-share button {
    flex: 0 1 13em;
    font-size: 1.1em;
  }

  .page .daily-share .field textarea {
    font-family: inherit;
    word-break: normal;
  }

  .not-counted {
    display: block;
  }
`;
