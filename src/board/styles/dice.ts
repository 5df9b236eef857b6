import { css } from 'lit';

/** Dice move only by transforms, so nothing else shifts as they tumble and travel. */
export const diceStyles = css`
  .die {
    z-index: 1;
    display: grid;
    place-items: center;
    width: var(--d);
    height: var(--d);
    border-radius: 30%;
    filter: drop-shadow(0 calc(var(--d) * 0.06) calc(var(--d) * 0.04) #0009);
    transition: translate calc(var(--pace) * 0.28s) cubic-bezier(0.3, 0.8, 0.3, 1);
  }

  .face {
    width: 84%;
    border-radius: 20%;
    background: linear-gradient(150deg, #fff8, #0000 45%, #7a5a2a26) var(--farkle-die, #fdf8ec);
    box-shadow:
      inset 0 -0.14em 0.14em #5a3c1447,
      inset 0 0.1em 0.1em #fff9;
    fill: var(--farkle-pip, #241a14);
    rotate: var(--turn);
    transition: rotate calc(var(--pace) * 0.28s);
  }

  .face circle:not(.pip) {
    opacity: 0;
  }

  .kept .face {
    width: 70%;
  }

  .kept {
    pointer-events: none;
  }

  /* The chalk ring of a die that can score. */
  .die[aria-disabled='false'][aria-pressed='false']::before {
    content: '';
    position: absolute;
    inset: -9%;
    border: 2px solid var(--chalk);
    border-top-width: 1px;
    border-left-width: 3px;
    border-radius: 52% 48% 47% 53%;
    rotate: calc(var(--turn) * 5);
  }

  .die[aria-disabled='false']:hover .face {
    scale: 1.05;
  }

  [data-hinted]::after {
    content: '';
    position: absolute;
    top: -14%;
    right: -10%;
    width: 48%;
    aspect-ratio: 1;
    background: var(--accent);
    clip-path: polygon(
      50% 0,
      64% 33%,
      100% 37%,
      73% 61%,
      81% 96%,
      50% 78%,
      19% 96%,
      27% 61%,
      0 37%,
      36% 33%
    );
    forced-color-adjust: none;
  }

  [data-hinted] .face {
    outline: 3px solid var(--accent);
  }

  [data-banner='farkle'] .face {
    filter: brightness(0.8);
  }

  .subtotal {
    --x: -2.35;
    --y: 2.55;
    position: absolute;
    font-size: calc(var(--d) * 0.27);
  }

  [data-far] {
    --from: -4;
  }

  [data-far] .subtotal {
    --y: -2.55;
  }

  [data-tumbling] button.die {
    animation: throw calc(var(--pace) * 0.56s) cubic-bezier(0.15, 0.7, 0.3, 1);
  }

  [data-tumbling] button.die::before {
    opacity: 0;
  }

  [data-tumbling] button .face {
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
`;
