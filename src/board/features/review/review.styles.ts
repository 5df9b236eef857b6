import { css } from 'lit';

/** The review's lines, cards and pictures of rolls. */
export const reviewStyles = css`
  .headline + h3 {
    margin-top: 0.7em;
  }

  [data-series='1'] {
    stroke: color-mix(in srgb, #ff5533 62%, CanvasText);
  }

  [data-series='2'] {
    stroke: color-mix(in srgb, #3d92ff 62%, CanvasText);
  }

  [data-series='3'] {
    stroke: var(--ink);
  }

  .area {
    fill: color-mix(in srgb, var(--good) 19%, transparent);
  }

  .legend {
    font-size: 0.9em;
  }

  .legend svg {
    width: 30px;
    height: 0.6em;
  }

  .page .causes p {
    margin: 0;
    font-weight: 600;
  }

  .causes ul {
    display: flex;
    justify-content: space-between;
    gap: 0 0.8em;
    padding: 0;
    font-size: 0.9em;
    list-style: none;
  }

  .page .causes li {
    min-width: 0;
    margin: 0;
  }

  .causes li + li {
    text-align: end;
  }

  .causes b {
    display: block;
    font: bold clamp(1em, 4.8vw, 1.2em) var(--paint);
  }

  .shares {
    display: flex;
    gap: 2px;
    height: 10px;
    border-radius: 5px;
    overflow: hidden;
  }

  .causes .shares {
    height: 22px;
    margin: 0.4em 0;
    border-radius: 7px;
  }

  [data-share] {
    display: inline-block;
    min-width: 0.65em;
    min-height: 0.65em;
    border-radius: 2px;
    background: color-mix(in srgb, var(--tone, var(--good)) 80%, CanvasText);
    forced-color-adjust: none;
  }

  .shares [data-share] {
    min-width: 3px;
  }

  [data-share='dice'] {
    --tone: #3d92ff;
  }

  [data-share='play'] {
    --tone: #c06be0;
  }

  [data-share='slip'] {
    --tone: #e8c53a;
  }

  [data-share='mistake'] {
    --tone: #ff8a2a;
  }

  [data-share='blunder'] {
    --tone: #e0302a;
  }

  .sides,
  .pair {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--column), 100%), 1fr));
    gap: 0.6em;
  }

  .sides {
    --column: 14em;
    margin: 0.8em 0;
    padding: 0;
    list-style: none;
  }

  .page .sides > li {
    margin: 0;
    padding: 0.6em min(0.9em, 14px) 0.4em;
    border-radius: 0.6em;
    background: var(--wash);
  }

  .sides :is(p, dl),
  .decision p,
  .caption,
  figcaption {
    font-size: 0.9em;
  }

  .errors,
  .swing {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.1em 0.8em;
  }

  .swing {
    justify-content: space-between;
  }

  .swing > span:last-child {
    width: 100%;
  }

  .face-counts {
    display: flex;
    gap: 4px;
    margin: 0.3em 0 0.5em;
    padding: 0;
    font-size: min(0.9em, 20px);
    list-style: none;
  }

  .page .face-counts li {
    display: flex;
    flex: 1;
    flex-direction: column-reverse;
    align-items: center;
    gap: 3px;
    margin: 0;
  }

  .face-counts i {
    width: 1.3em;
    border-radius: 3px 3px 0 0;
    background: var(--edge);
  }

  .sides dl div {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
  }

  .sides dt {
    min-width: 0;
  }

  .sides dd {
    font-weight: 600;
  }

  .decision h4 {
    font-size: 0.95em;
  }

  .decision {
    margin-bottom: 1.1em;
  }

  .pair {
    --column: 9em;
    align-items: start;
  }

  figcaption {
    margin-top: 0.3em;
  }

  figcaption b {
    display: block;
  }

  .picture {
    container-type: inline-size;
    padding: 8px;
    border-radius: 0.6em;
    background: radial-gradient(#fff1, #0003) var(--felt);
    text-align: center;
  }

  .picture div {
    --size: min(14cqi, 40px);
    display: flex;
    justify-content: center;
    align-items: end;
    gap: 2.6cqi;
    height: calc(var(--size) + 10px);
  }

  .picture i {
    border-radius: 20%;
  }

  .picture [data-kept] {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
    translate: 0 -7px;
  }

  .picture [data-left] {
    opacity: 0.55;
  }

  .picture b {
    display: inline-block;
    min-height: 1.4em;
    margin-top: 7px;
    padding: 0 0.6em;
    border-radius: 0.3em;
    background: var(--line);
    color: var(--frame);
    font: bold 0.85em/1.4 var(--paint);
    vertical-align: top;
  }

  .picture b:empty {
    visibility: hidden;
  }

  .picture [data-action='bank'] {
    background: var(--accent);
    color: var(--accent-text);
  }

  .steps {
    display: flex;
    gap: 8px;
    margin-bottom: 0.5em;
  }

  .steps input {
    flex: 1;
    min-width: 0;
    height: 44px;
    accent-color: var(--ink);
  }

  .page .steps button[aria-label] {
    width: 52px;
    padding: 0;
    font-size: 28px;
    line-height: 1;
  }

  .stepper {
    --column: 12em;
  }

  /* Room for most captions, so that what follows stays put from step to step. */
  .caption {
    min-height: 11em;
  }

  .page .caption p {
    margin: 0 0 0.2em;
  }
`;
