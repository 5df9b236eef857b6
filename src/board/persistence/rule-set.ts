/** A named set of rules, as it is stored and as it is sent. docs/formats.md describes both. */

import { checkObject } from '../../game/checks.js';
import { refuse } from '../../game/errors.js';
import { checkPlayable } from '../../game/playable.js';
import type { Rules } from '../../game/rules.js';
import { readSavedRules, writeRules } from '../../game/saved-rules.js';
import { RULES_FRAGMENT } from '../../review/link-fragments.js';
import { fragmentOf, holdsLink, type LinkKind, readLink } from '../../review/link-code.js';

export interface RuleSet {
  /** Empty for house rules that have no name. */
  name: string;
  rules: Rules;
}

export interface SavedRuleSet {
  name: string;
  rules: Partial<Rules>;
}

export const LONGEST_SET_NAME = 40;

const LINK: LinkKind = { name: 'the link to rules', start: RULES_FRAGMENT, version: 1 };

export function writeRuleSet({ name, rules }: RuleSet): SavedRuleSet {
  return { name, rules: writeRules(rules) };
}

export function readRuleSet(data: unknown): RuleSet {
  const { name, rules } = checkObject('invalid-save', 'a set of rules', data);
  if (typeof name !== 'string' || name.length > LONGEST_SET_NAME) {
    refuse('invalid-save', 'name', `a string of up to ${LONGEST_SET_NAME} characters`, name);
  }
  const checked = readSavedRules(rules);
  checkPlayable(checked);
  return { name, rules: checked };
}

/** The end of a link, from its `#`. */
export function rulesFragment(set: RuleSet): string {
  return fragmentOf(LINK, writeRuleSet(set));
}

export function isRulesLink(text: string): boolean {
  return holdsLink(LINK, text);
}

/** Reads the rules in a link, or in any text that holds one. */
export function readRulesLink(text: string): RuleSet {
  return readLink(LINK, text, readRuleSet);
}
