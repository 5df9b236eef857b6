/** A position as it is stored, and as it is sent in a link. */

import { checkPosition } from '../game/check-position.js';
import { checkObject } from '../game/checks.js';
import { refuse } from '../game/errors.js';
import { checkPlayable } from '../game/playable.js';
import { type FullPosition, legalMoves, type Position } from '../game/position.js';
import { readSavedRules, writeRules } from '../game/saved-rules.js';
import { fragmentOf, type LinkKind, readLink } from './link-code.js';
import { PRACTICE_FRAGMENT } from './link-fragments.js';

const LINK: LinkKind = { name: 'the link to a position', start: PRACTICE_FRAGMENT, version: 1 };

export function writePosition(position: FullPosition): Position {
  const { rules, ...rest } = checkPosition(position);
  const { openSet, place, turnsLeft, ...always } = rest;
  return {
    ...always,
    ...(!!openSet?.length && { openSet }),
    ...(!!place && { place }),
    ...(!!turnsLeft && { turnsLeft }),
    rules: writeRules(rules),
  };
}

function checkChoice(
  code: 'invalid-save' | 'invalid-position',
  position: FullPosition,
): FullPosition {
  if (position.cups) refuse(code, 'a position', 'one with fair dice', position.cups);
  if (position.offer || legalMoves(position).length < 2) {
    refuse(code, 'a position', 'a roll with a choice of moves', position.dice);
  }
  return position;
}

export function readPosition(data: unknown): FullPosition {
  const given = checkObject('invalid-save', 'a position', data);
  const position = checkPosition({ ...given, rules: readSavedRules(given.rules) });
  return checkChoice('invalid-save', position);
}

/** The end of a link, from its `#`, that sets a roll as a puzzle on a board with `practice`. */
export function makePositionLink(position: Position): string {
  return fragmentOf(LINK, writePosition(checkChoice('invalid-position', checkPosition(position))));
}

export function readPositionLink(text: string): FullPosition {
  const position = readLink(LINK, text, readPosition);
  checkPlayable(position.rules);
  return position;
}
