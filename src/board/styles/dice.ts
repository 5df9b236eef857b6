import { css } from 'lit';

/** The dice at rest. They are placed by transforms, so nothing else shifts when they move. */
export const diceStyles = css`
  .die {
    z-index: 1;
    display: grid;
    place-items: center;
    width: var(--d);
    height: var(--d);
    border-radius: 30%;
    filter: drop-shadow(0 calc(var(--d) * 0.06) calc(var(--d) * 0.04) #0009);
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

  .subtotal {
    --x: -2.35;
    --y: 2.55;
    position: absolute;
    font-size: calc(var(--d) * 0.27);
  }

  [data-far] .subtotal {
    --y: -2.55;
  }

  /* Until the styles for tumbling have loaded, dice in the air are unseen. */
  [data-tumbling] button.die {
    opacity: 0;
  }
`;
