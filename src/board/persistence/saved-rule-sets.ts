/** The sets of rules that a player has kept. They are the site's, and so in its backup. */

import { nearestPreset } from '../../game/describe-rules.js';
import { fingerprint } from '../../game/dice.js';
import { type Rules, rulesKey, sameRules } from '../../game/rules.js';
import type { PortalGame } from '../../portal/store.js';
import { SiteEntries } from './site-entries.js';
import { readRuleSet, type RuleSet, type SavedRuleSet, writeRuleSet } from './rule-set.js';

/** An entry for each set, so that no import or other tab can replace one by another. */
const SAVED_RULES: PortalGame<SavedRuleSet> = {
  id: 'farkle-rules',
  version: 1,
  check: (data) => writeRuleSet(readRuleSet(data)),
  merge: (here, incoming) => (here.name || !incoming.name ? here : incoming),
  describe: () => ({ settings: 1 }),
};

function keyOf(rules: Rules): string {
  return fingerprint(rulesKey(rules));
}

function isPreset(rules: Rules): boolean {
  return !Object.keys(nearestPreset(rules).changes).length;
}

export class SavedRuleSets {
  readonly #entries: SiteEntries<SavedRuleSet>;

  constructor(mayStore: () => boolean) {
    this.#entries = new SiteEntries(SAVED_RULES, mayStore);
  }

  /** By name. */
  get sets(): RuleSet[] {
    const saved = this.#entries.all();
    return saved.map(readRuleSet).sort((a, b) => a.name.localeCompare(b.name));
  }

  find(rules: Rules): RuleSet | undefined {
    return this.sets.find((set) => sameRules(set.rules, rules));
  }

  /** Whether a set will outlive the page. */
  isSafe(rules: Rules): boolean {
    const trouble = this.#entries.trouble(keyOf(rules));
    return !trouble || trouble === 'damaged';
  }

  /** Takes the place of any set with the same rules, and of any with the same name. */
  save(set: RuleSet): void {
    const namesakes = this.sets.filter(({ name }) => name === set.name);
    this.add(set);
    for (const { rules } of namesakes) if (!sameRules(rules, set.rules)) this.remove(rules);
  }

  add(set: RuleSet): void {
    this.#entries.write(keyOf(set.rules), writeRuleSet(set));
  }

  /**
   * Before other rules take their place: the latest house rules without a name stay at hand. Says
   * whether these were the player's own, and kept nowhere else.
   */
  rescue(rules: Rules, hostRules?: Rules): boolean {
    const isHosts = !!hostRules && sameRules(rules, hostRules);
    if (isHosts || isPreset(rules) || this.find(rules)) return false;
    this.save({ name: '', rules });
    return true;
  }

  remove(rules: Rules): void {
    this.#entries.remove(keyOf(rules));
  }
}
