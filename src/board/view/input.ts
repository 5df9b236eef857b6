/** Presses and keys, turned into commands. */

import { isUnderWay } from '../control/match.js';
import { type Command, type Commands, commandsOf } from './commands.js';
import type { GameContext } from './context.js';

const SHORTCUTS: Partial<Record<string, keyof Commands>> = {
  r: 'roll',
  b: 'bank',
  u: 'undo',
  h: 'hint',
};

/** The commands as they stand now. Input never relies on the last render, which may be behind. */
export function currentCommands(context: GameContext): Commands {
  const { board, match } = context;
  const commands = commandsOf(context);
  return board.parts.loaded.realDice?.adapt(commands, match) ?? commands;
}

/** Whether the match is still the one on the board. If not, the player has not seen the truth. */
function isCurrent({ board: { controller }, match }: GameContext): boolean {
  return !controller.catchUp() && controller.match === match;
}

export function runCommand(context: GameContext, name: keyof Commands): void {
  const command: Command | undefined = isCurrent(context)
    ? currentCommands(context)[name]
    : undefined;
  if (command?.run) command.run();
  else if (command && context.board.controller.pacer.phase === 'ready') {
    context.board.messenger.explain(`${command.note}.`);
  }
}

export function pressDie(context: GameContext, place: number): void {
  const { board, match, words } = context;
  if (!isCurrent(context) || !match.isChoosing || match.press(place)) return;
  board.messenger.explain(words.t('cannotScore'));
}

/** A digit keeps one more die with that face, or returns one when all are kept. */
function pressFace(context: GameContext, face: number): void {
  const { board, match } = context;
  if (match.needsDice) return board.parts.loaded.realDice?.tap(face, match);
  const places = match.game.roll?.flatMap((shown, place) => (shown === face ? place : [])) ?? [];
  const place = places.find((other) => !match.notes.selected.includes(other)) ?? places.at(-1);
  if (place !== undefined) pressDie(context, place);
}

export function onKey(context: GameContext, event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, repeat } = event;
  if (ctrlKey || metaKey || altKey || (event.target as Element).closest('dialog, input')) return;
  const shortcut = SHORTCUTS[key.toLowerCase()];
  const isFace = /^[1-6]$/.test(key);
  // A key that is held down presses once.
  if (shortcut || isFace || (repeat && key === 'Enter')) event.preventDefault();
  if (repeat) return;
  if (shortcut) runCommand(context, shortcut);
  else if (isFace) pressFace(context, Number(key));
}

export async function askForNewGame({ board, match, words }: GameContext): Promise<void> {
  if (!isUnderWay(match.game)) return board.controller.newGame();
  const panels = await board.parts.load('panels');
  if (panels) panels.open('leave');
  else if (confirm(words.t('leave'))) board.controller.newGame();
}
