/**
 * Code is slow the first time that it runs, and odds are worked out when first asked for. So a
 * board plays a turn out of sight while it waits for its player, a little at a time.
 */

import { render } from 'lit';
import { startOf } from '../../game/game.js';
import { unreachableGain } from '../../game/reach.js';
import type { Rules } from '../../game/rules.js';
import { modelOf } from '../../game/turn-model.js';
import { REAL_CLOCK } from '../session/patience.js';
import { type Command, updateFor } from '../session/commands.js';
import { matchOf } from '../session/match.js';
import { choicesOf } from '../session/choices.js';
import type { Playing } from '../session/state.js';
import { boardView } from '../view/board.js';
import type { View } from '../view/context.js';
import { Narrator } from '../../words/narration.js';
import { statusOf } from '../view/status.js';

/** Between two steps, so that the page and the player come first. */
const PAUSE_MS = 30;

const warmed = new WeakSet<Rules>();

function* rehearse(real: View): Generator {
  const { rules } = real.match.game.setup;
  const model = modelOf(rules);
  for (let dice = 1; dice <= rules.dice; dice++) yield model.odds(dice);
  yield unreachableGain(model);
  yield real.words.list([]);

  let state: Playing = { ...real.state, match: matchOf(startOf({ rules, seed: '' })) };
  const nowhere = document.createDocumentFragment();
  function* play(command: Command): Generator {
    state = { ...state, ...updateFor(state, command), phase: 'ready', panel: undefined };
    const narrator = new Narrator(state.match.game, real.words, state);
    const view = { ...real, state, narrator, match: state.match, extras: () => [] };
    yield;
    yield statusOf(view);
    yield render(boardView({ ...view, isBlank: false, view }), nowhere);
  }
  yield* play({ type: 'press', button: 'roll' });
  yield* play({ type: 'pressFace', face: choicesOf(state.match).keeps.at(0)?.dice[0] ?? 1 });
  yield* play({ type: 'press', button: 'bank' });
  warmed.add(rules);
}

/** Does it once for any rules, unless the signal aborts first. */
export function warmUp(view: View, signal: AbortSignal): void {
  const steps = rehearse(view);
  const next = (): void => REAL_CLOCK(PAUSE_MS, signal, () => void (steps.next().done || next()));
  if (!warmed.has(view.match.game.setup.rules)) next();
}
