import { css } from 'lit';

/** The box, and what every control shares. */
export const boardStyles = css`
  * {
    box-sizing: border-box;
    margin: 0;
  }

  .board {
    border-radius: var(--radius);
    background: linear-gradient(160deg, var(--shine), #0000 40%, var(--tint)) var(--frame);
    box-shadow:
      inset 0 1px 1px var(--shine),
      inset 0 -2px 2px var(--shade),
      0 0 0 1px var(--shade),
      0 14px 30px -12px var(--shade);
    color: var(--chalk);
    font: 1em/1.3 var(--farkle-font, system-ui, sans-serif);
    outline: 0;
    -webkit-tap-highlight-color: transparent;
  }

  [dir='rtl'] {
    --direction: rtl;
    --onwards: 270deg;
  }

  button {
    min-width: 44px;
    min-height: 44px;
    padding: 0;
    border: 0;
    background: none;
    color: inherit;
    font: inherit;
    cursor: pointer;
    touch-action: manipulation;
    -webkit-user-select: none;
    user-select: none;
  }

  .icon {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  [aria-disabled='true'] {
    cursor: default;
  }

  button:focus-visible,
  input:focus-visible {
    outline: 3px solid;
    outline-color: var(--focus, var(--chalk));
    outline-offset: 1px;
  }

  .live,
  .tools small {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  [data-blank] :is(.chalk, .tray, .banner, .refusal, .notice) {
    visibility: hidden;
  }

  /* A quick load shows nothing. */
  .loading {
    position: absolute;
    z-index: 2;
    inset: auto 1em 2em;
    margin-inline: auto;
    width: fit-content;
    padding: 0.5em 1em;
    border-radius: 0.4em;
    background: var(--frame);
    text-align: center;
    animation: loading 0s 0.3s backwards;
  }

  @keyframes loading {
    from {
      opacity: 0;
    }
  }

  .refusal {
    padding: 1em;
    overflow-wrap: break-word;
  }

  .refusal b {
    display: block;
  }

  @media (forced-colors: active) {
    .board,
    .circle,
    .banner,
    .notice,
    .face,
    button:not(.die) {
      border: 2px solid;
    }

    button[data-leads] {
      border: 5px double;
    }

    button[aria-disabled='true'] {
      color: GrayText;
    }

    .grain {
      display: none;
    }
  }
`;
