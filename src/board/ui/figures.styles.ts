import { css } from 'lit';

/** What shows how someone played: a headline, large figures, and charts. */
export const figureStyles = css`
  .page .headline {
    margin: 0;
    font: bold 1.1em/1.35 var(--paint);
  }

  .page .small-print {
    font-size: 0.85em;
  }

  /* Why one move beats another, marked as a hint is on the board. */
  .page .why {
    padding-inline-start: 0.6em;
    border-inline-start: 3px solid var(--accent);
  }

  .waiting progress {
    width: 100%;
    accent-color: var(--felt);
  }

  .tiles {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    margin: 0.6em 0;
  }

  .tiles div {
    display: flex;
    flex: 1 1 6.8em;
    flex-direction: column;
    min-width: 0;
    padding: 0.5em min(0.5em, 8px);
    border-radius: 0.6em;
    background: var(--wash);
    text-align: center;
  }

  .tiles :is(dt, small) {
    display: block;
    font-size: 0.85em;
    line-height: 1.25;
  }

  .tiles dt + dd {
    order: -1;
    font: bold 1.6em var(--paint);
  }

  .chart {
    display: flex;
    gap: 0.4em;
    height: min(10em, 50vh);
    margin: 0.8em 0;
  }

  .page .chart p {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    margin: -0.6em 0;
    font-size: 0.75em;
    text-align: end;
    white-space: nowrap;
  }

  .chart svg {
    flex: 1;
    min-width: 0;
    height: 100%;
    border-radius: 0.3em;
    background: var(--wash);
    overflow: visible;
  }

  .series,
  .grid,
  .cursor {
    fill: none;
    stroke: var(--rule);
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }

  .cursor {
    stroke: var(--edge);
  }

  .series {
    stroke: color-mix(in srgb, var(--good) 62%, CanvasText);
    stroke-width: 2.2;
  }
`;
