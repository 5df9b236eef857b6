import { css } from 'lit';

/** A ribbon across the top of the circle, clear of the dice; or a plaque, when the circle is empty. */
export const bannerStyles = css`
  .banner {
    --y: -7.4em;
    z-index: 2;
    display: flex;
    align-items: baseline;
    gap: 0 0.5em;
    width: max-content;
    max-width: 15em;
    padding: 0.18em 0.9em;
    border-radius: 0.3em;
    background: var(--accent);
    color: var(--accent-text);
    font: bold 0.26em/1.15 var(--paint);
    white-space: nowrap;
    direction: var(--direction);
    overflow: hidden;
    box-shadow: 0 4px 14px var(--shade);
    outline: 1px solid;
    outline-offset: -3px;
    pointer-events: none;
    animation: stamp calc(var(--pace) * 0.3s) ease-out;
  }

  .banner b {
    font-size: 1.35em;
  }

  [data-banner='farkle'] .circle {
    --glow: var(--danger);
  }

  [data-banner='farkle'] .banner {
    background: var(--danger);
    color: #fff;
  }

  @container stage (max-height: 239.9px) {
    .banner {
      --plaque: 90cqi;
      display: none;
    }
  }

  :is([data-banner='hot'], [data-banner='win'], [data-banner='loss']) .banner {
    --y: 0em;
    display: block;
    max-width: var(--plaque, 13.4em);
    padding: 0.4em 1em;
    font-size: min(0.33em, 11cqb);
    text-align: center;
    white-space: normal;
    overflow-wrap: break-word;
    rotate: -4deg;
  }

  :is([data-banner='hot'], [data-banner='win'], [data-banner='loss']) .banner b {
    display: block;
    font-size: 1.6em;
  }

  :is([data-banner='win'], [data-banner='loss']) .banner b[data-long] {
    font-size: 1.1em;
  }

  :is([data-banner='hot'], [data-banner='win']) .circle {
    --glow: var(--accent);
  }

  [data-banner='loss'] .banner {
    background: var(--frame);
    color: var(--chalk);
  }

  [data-banner='win'] .circle::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    background: repeating-conic-gradient(var(--accent) 0 9deg, #0000 0 22.5deg);
    opacity: 0.28;
    animation: stamp calc(var(--pace) * 1.2s) ease-out;
  }

  @keyframes stamp {
    from {
      opacity: 0;
      scale: 1.5;
      rotate: -25deg;
    }
  }
`;
