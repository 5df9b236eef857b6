import { css } from 'lit';

/** A position on its patch of felt, and the buttons under it. */
export const practiceStyles = css`
  .lesson {
    --focus: var(--chalk);
    container-type: inline-size;
    margin-inline: -6px;
    padding: 0.7em 0 1em;
    border-radius: 0.7em;
    background: radial-gradient(#fff1, #0003) var(--felt);
    color: var(--chalk);
    outline: 0;
    text-align: center;
  }

  .page .lesson-wait {
    align-content: center;
    min-height: 18em;
    outline: 0;
  }

  .page .origin {
    margin: 0 0.5em 0.4em;
    font-size: 0.85em;
    font-style: italic;
  }

  .lesson dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
    gap: 0.3em 0.8em;
    padding-inline: 0.4em;
    line-height: 1.2;
  }

  .lesson dt + dd {
    font-size: 1.4em;
    font-weight: bold;
  }

  .lesson-dice {
    --size: clamp(34px, 12cqi, 54px);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 12px max(0px, 4cqi - 12px);
    margin-top: 1.5em;
  }

  .page .lesson-dice button.quiet {
    display: grid;
    place-items: center;
    min-width: calc(var(--size) + 8px);
    background: none;
    opacity: 0.6;
  }

  .page .lesson-dice button.quiet[data-scores] {
    opacity: 1;
  }

  .lesson-dice [aria-pressed='true'] {
    translate: 0 -12px;
  }

  .lesson-dice [aria-pressed='true'] .face {
    outline: 2px solid var(--chalk);
    outline-offset: 1px;
  }

  .lesson-dice [data-best] .face {
    outline: 3px solid var(--accent);
    outline-offset: 1px;
  }

  .lesson-moves {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    margin-top: 0.7em;
  }

  /* Painted alike, as on the board. A Roll that waits for a keep is a real choice, so it does not fade. */
  .page .lesson-moves button[name] {
    flex: 1 1 6.5em;
    min-height: 3em;
    border-color: transparent;
    background: linear-gradient(var(--shine), var(--tint)) var(--felt);
    box-shadow:
      inset 0 0 0 2px var(--felt),
      inset 0 0 0 3px var(--line);
    color: var(--line);
    font: small-caps bold 1.2em/1.05 var(--paint);
    opacity: 1;
  }

  .lesson-moves small {
    display: block;
    font: 0.65em/1.2 var(--farkle-font, system-ui, sans-serif);
  }

  .page .lesson-verdict .headline {
    margin-top: 0.7em;
    color: var(--fault);
  }

  .page .lesson-verdict .headline[data-right] {
    color: color-mix(in srgb, var(--good) 55%, CanvasText);
  }

  /* The ring that the move's dice have on the felt. */
  .lesson-verdict b::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-inline: 3px 0.5em;
    border: 2px solid var(--chalk);
    border-radius: 0.2em;
    outline: 2px solid var(--felt);
    background: var(--chalk);
  }

  .lesson-verdict [data-best] b::before {
    border-color: var(--accent);
    background: var(--accent);
  }

  /* A move that was neither played nor best has no dice marked. */
  .lesson-verdict p:not([data-best], [data-played]) b::before {
    display: none;
  }

  /* On a phone held sideways, the answer stands beside the position. */
  @media (max-height: 30em) and (min-width: 34em) {
    .lesson-table {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-items: start;
      gap: 1em;
      font-size: 0.9em;
    }

    .page .lesson-verdict .headline {
      margin-top: 0;
    }
  }
`;
