import { css } from 'lit';

/**
 * The circle, and the shelf below it for kept dice. All of it is measured from the circle's middle,
 * in dice: one em is a die as a target, as large as the stage allows. Where that leaves 44 px, dice
 * on the shelf are smaller by `--kept`, which makes room for larger ones in the circle.
 */
export const stageStyles = css`
  .stage {
    grid-area: stage;
    container: stage / size;
    position: absolute;
    inset: clamp(0px, 2cqb - 6px, 8px) 0;
  }

  .middle {
    --kept: 1;
    --shelf: calc(2.23em + 0.52em * var(--kept));
    position: absolute;
    top: calc(50% - 0.04em - 0.52em * var(--kept));
    left: 50%;
    /* Dice lie where they fall, in any language. */
    direction: ltr;
    font-size: min(100cqi / 6.06, 100cqb / 5.45);
  }

  .circle,
  .shelf,
  .banner {
    position: absolute;
    translate: -50% calc(var(--y, 0em) - 50%);
  }

  .circle {
    display: grid;
    place-items: center;
    width: 4.3em;
    height: 4.3em;
    border: 0.055em solid var(--line);
    border-radius: 50%;
    background:
      radial-gradient(at 50% 35%, var(--shine), #0000 55%, var(--tint)),
      repeating-conic-gradient(#0000 0 25%, rgba(0, 0, 0, calc(0.09 * var(--texture))) 0 50%) 0 0 /
        3px 3px var(--felt);
    box-shadow:
      inset 0 3px 14px var(--shade),
      0 0 0 2px var(--tint),
      0 0 0.7em var(--glow, #0000);
  }

  .logo {
    display: grid;
    place-content: center;
    width: 3.3em;
    font: small-caps bold 0.9em/1 var(--paint);
    color: var(--line);
    opacity: 0.16;
    pointer-events: none;
  }

  .logo svg {
    width: min(3.9em, 250cqb);
    fill: currentColor;
  }

  .logo text {
    font-size: 24px;
  }

  [data-bare] .logo {
    opacity: 0.85;
  }

  /* The game's own name gives way to the dice. A host's logo stays, faintly. */
  .lid:is(:not([data-bare]), [data-banner='win'], [data-banner='loss']) .logo svg {
    visibility: hidden;
  }

  .logo ::slotted(:is(img, svg)) {
    width: 3.3em;
    height: min(2.6em, 45cqb);
    object-fit: contain;
  }

  /* A groove in the wood. */
  .shelf {
    --y: var(--shelf);
    width: calc(6.04em * var(--kept));
    height: calc(1.02em * var(--kept));
    border-radius: 0.2em;
    background: linear-gradient(var(--tint) 0 0) var(--veil);
    box-shadow:
      inset 0 2px 5px var(--shade),
      0 1px var(--shine);
  }

  @container stage (min-width: 280px) and (min-height: 292px) {
    .middle {
      --kept: 0.8;
      font-size: min(100cqi / 5.05, 100cqb / 5.28);
    }
  }

  @container stage (min-width: 296px) and (min-height: 338px) {
    .middle {
      --kept: 0.68;
      font-size: min(100cqi / 4.55, 100cqb / 5.18);
    }
  }

  /* Too low for a circle: the felt is drawn out, and the dice land in a row. */
  @container stage (max-height: 239.9px) {
    .middle {
      --shelf: calc(50cqb + 0.02em);
      top: calc(50% - 0.54em);
      font-size: max(44px, min(100cqi / 6.06, 100cqb / 2.4));
    }

    .circle {
      width: min(100cqi, 7em);
      height: calc(100cqb - 1.1em);
      border-radius: 0.6em;
    }
  }
`;
