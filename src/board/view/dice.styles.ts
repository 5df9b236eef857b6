import { css } from 'lit';

/**
 * The dice. They are placed by transforms, so nothing else shifts when they move. No mark lies over
 * a face: one that can score has a round ring, a hinted one a thick and glowing edge, a
 * kept one stands on the shelf, and focus is a blue square.
 */
export const diceStyles = css`
  .die {
    position: absolute;
    z-index: 1;
    display: grid;
    place-items: center;
    width: 1em;
    height: 1em;
    min-width: 0;
    min-height: 0;
    margin: -0.5em;
  }

  .face {
    display: block;
    position: relative;
    width: 82%;
    border-radius: 20%;
    background: linear-gradient(150deg, var(--shine) 55%, var(--tint) 160%);
    background-color: var(--own, var(--die));
    box-shadow:
      inset 0 -0.04em 0.03em var(--tint),
      0 0 0 1px #0004,
      0 0.05em 0.09em var(--shade);
    color: var(--pip);
  }

  .face svg {
    display: block;
    stroke: currentColor;
    stroke-width: 0.74;
    stroke-linecap: round;
  }

  [part~='wild'] path {
    fill: currentColor;
    stroke-width: 0.12;
    stroke-linejoin: round;
  }

  /* Each kind of loaded die has a tint, and a letter in a place where no face has a pip. */
  .face[data-letter] {
    --own: color-mix(in srgb, var(--die) 68%, hsl(var(--hue, 205) 85% 55%));
  }

  [data-letter='B'] {
    --hue: 355;
  }

  [data-letter='C'] {
    --hue: 45;
  }

  [data-letter='D'] {
    --hue: 275;
  }

  [data-letter='E'] {
    --hue: 130;
  }

  [data-letter='F'] {
    --hue: 20;
  }

  .face text {
    fill: currentColor;
    stroke: none;
    font:
      bold 1.15px system-ui,
      sans-serif;
    text-anchor: middle;
  }

  @container stage (max-height: 239.9px) {
    .dice {
      --round: 0em;
      --row: 1em;
      --zigzag: clamp(0em, 50cqb - 1.3em, 0.4em);
      --ring: 1%;
    }

    .die .face {
      width: 70%;
    }

    .subtotal {
      display: none;
    }
  }

  .die[data-shelved] {
    scale: var(--kept);
  }

  i.die .face {
    width: 68%;
  }

  /* An open set is still in play, so it stands on felt. */
  .die[data-open] {
    border-radius: 18%;
    background: var(--felt);
    outline: 0.03em dashed var(--line);
    outline-offset: -0.07em;
  }

  [data-spent] {
    opacity: 0.78;
  }

  .die[aria-disabled='false'][aria-pressed='false']:not([data-hinted])::before {
    content: '';
    position: absolute;
    inset: var(--ring, -6%);
    border: max(2px, 0.035em) solid var(--chalk);
    border-top-width: 1px;
    border-radius: 52% 48% 47% 53%;
  }

  .die[data-hinted] .face {
    outline: 0.08em solid var(--accent);
    box-shadow: 0 0 0.25em 0.08em var(--accent);
  }

  .die:focus-visible {
    z-index: 2;
    outline: 3px solid #6cc8ff;
    outline-offset: 1px;
    box-shadow: 0 0 0 5px #06213a;
  }

  .middle .subtotal {
    position: absolute;
    bottom: -7.3em;
    right: 4.6em;
    font-size: 0.3em;
  }
`;
