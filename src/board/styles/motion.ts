import { css } from 'lit';

/** All that moves. Durations follow `--pace`, which is 0 at the instant speed. */
export const motionStyles = css`
  .die {
    transition: translate calc(var(--pace) * 0.28s) cubic-bezier(0.3, 0.8, 0.3, 1);
  }

  .face {
    transition: rotate calc(var(--pace) * 0.28s);
  }

  .circle,
  .scores li::after {
    transition:
      box-shadow calc(var(--pace) * 0.4s),
      background-size calc(var(--pace) * 0.6s);
  }

  .line progress {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    height: 0.5em;
    accent-color: var(--accent);
    /* A wait too short to notice shows nothing. */
    animation: appear 0.4s steps(1);
  }

  .die[aria-disabled='false']:hover .face {
    scale: 1.05;
  }

  .tray button:not([aria-disabled='true']):active {
    translate: 0 1px;
  }

  /* Where the dice come from: the computer throws from the far side. */
  [data-far] {
    --from: -4;
  }

  [data-tumbling] button.die {
    opacity: 1;
    transition: none;
    animation: throw calc(var(--pace) * 0.56s) cubic-bezier(0.15, 0.7, 0.3, 1);
  }

  [data-tumbling] button.die::before {
    opacity: 0;
  }

  [data-tumbling] button .face {
    transition: none;
    animation: spin calc(var(--pace) * 0.58s) cubic-bezier(0.2, 0.6, 0.35, 1);
  }

  /* Pairs of pips blink out of step, which reads as other faces going by. */
  [data-tumbling] button circle:nth-of-type(n + 4) {
    animation: blink calc(var(--pace) * 0.17s) steps(1) 2;
  }

  [data-tumbling] button circle:is(:first-of-type, :nth-of-type(n + 6)) {
    animation: blink calc(var(--pace) * 0.11s) steps(1) 3 reverse;
  }

  @keyframes throw {
    from {
      translate: calc(var(--x) * var(--d) * -0.3 - 50%) calc(var(--from, 3) * var(--d));
      opacity: 0;
    }
    15% {
      opacity: 1;
    }
  }

  @keyframes spin {
    from {
      rotate: calc(var(--turn) * -9 - 400deg);
      scale: 1.45;
    }
    40% {
      scale: 0.85 1;
    }
    65% {
      scale: 1.14 1.05;
    }
  }

  @keyframes blink {
    from {
      opacity: 1;
    }
    50% {
      opacity: 0;
    }
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @media (prefers-reduced-motion: reduce) {
    *,
    ::before,
    ::after {
      animation: none !important;
      transition: none !important;
    }
  }
`;
