/** Edits that are not in force yet: text still being typed, and values that were refused. */

import { FarkleError } from '../../../game/errors.js';
import { FACES } from '../../../game/hand.js';
import { checkPlayable } from '../../../game/playable.js';
import { resolveRules } from '../../../game/resolve-rules.js';
import { type OptionName, type Rules, sameValue } from '../../../game/rule-options.js';
import { ofAKindPoints } from '../../../game/scoring.js';
import { readPoints } from '../../../words/read-points.js';

/** An option, or one item of its list: for `faces`, of the list of one face. */
export interface Field {
  option: OptionName;
  face?: number;
  item?: number;
}

export interface Edit extends Field {
  value: unknown;
  /** As it was typed. */
  text?: string;
  /** Why it was refused when it was last tried. */
  error?: FarkleError;
}

export function fieldId({ option, face, item }: Field): string {
  return [option, face, item].filter((part) => part !== undefined).join('-');
}

/** What one to six dice of a face are worth, be that by its own list or by the other options. */
function pointsOfFace(rules: Rules, face: number): number[] {
  return FACES.map((count) => ofAKindPoints(rules, face, count));
}

/** What a field holds under some rules. */
export function valueIn(rules: Rules, { option, face, item }: Field): unknown {
  const value = face ? pointsOfFace(rules, face) : rules[option];
  return Array.isArray(value) && item !== undefined ? value[item] : value;
}

/** The option's whole value after an edit. A face that is back at its usual points has no list. */
function editedValue(rules: Rules, { option, face, item, value }: Edit): unknown {
  const old = valueIn(rules, { option, face });
  if (!Array.isArray(old) || item === undefined) return value;
  const list = Object.assign([...(old as unknown[])], { [item]: value });
  if (!face) return list;
  const isUsual = sameValue(list, pointsOfFace({ ...rules, faces: {} }, face));
  return { ...rules.faces, [face]: isUsual ? undefined : list };
}

function withEdit(rules: Rules, edit: Edit): Rules {
  const edited = resolveRules({ ...rules, [edit.option]: editedValue(rules, edit) });
  checkPlayable(edited);
  return edited;
}

export class RulesDraft {
  readonly #edits = new Map<string, Edit>();

  get edits(): Edit[] {
    return [...this.#edits.values()];
  }

  editOf(field: Field): Edit | undefined {
    return this.#edits.get(fieldId(field));
  }

  /** An emptied field is read as 0, which switches the option off. A fault stays until it is mended. */
  type(field: Field, text: string): void {
    const value = text.trim() ? readPoints(text) : 0;
    this.#edits.set(fieldId(field), { ...this.editOf(field), ...field, value, text });
  }

  /** Replaces an option's whole value, and so any edits of its items. */
  set(option: OptionName, value: unknown): void {
    this.drop(option);
    this.#edits.set(option, { option, value });
  }

  drop(option: OptionName): void {
    for (const [id, edit] of this.#edits) if (edit.option === option) this.#edits.delete(id);
  }

  /**
   * The rules with every edit that can be played. The others stay, each with its reason, and are
   * tried again each time, since one edit can clear the way for another.
   */
  settle(rules: Rules): Rules {
    for (const [id, edit] of this.#edits) {
      try {
        const edited = withEdit(rules, edit);
        this.#edits.delete(id);
        return this.settle(edited);
      } catch (error) {
        if (!(error instanceof FarkleError)) throw error;
        edit.error = error;
      }
    }
    return rules;
  }
}
