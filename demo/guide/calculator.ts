/** Scores and a roll in, every move ranked out. */

import {
  farkleOdds,
  type PresetName,
  rankMoves,
  type RatedMove,
  resolveRules,
} from 'farkle-board/engine';
import { iframeSnippet, scriptSnippet } from '../embed-snippets.js';
import { PRESET_TITLES } from '../preset-titles.js';
import { DiceEntry, drawDie } from './dice-entry.js';
import { type EnteredPosition, type Field, RACES, readPosition } from './entered-position.js';
import { moveText } from './figures.js';
import { type Cell, find, number, percent, showTable } from './page.js';

const FIELDS: Field[] = ['mine', 'theirs', 'turn'];
const HEADERS = ['Keep', 'Then', 'Points', 'You win', 'Worse by'];
const FIRST_ROLL = [1, 5, 5, 2];
/** A quicker answer comes without a word about waiting. */
const PATIENCE_MS = 150;
/** The smallest chance that two decimals of a percentage show. */
const SMALLEST = 0.0001;
const FAILED = 'The moves could not be worked out. Reload the page to try again.';

interface Answer {
  verdict: string;
  detail?: string;
  state: 'advice' | 'note' | 'waiting';
  rows?: Cell[][];
  keep?: number[];
  /** Present if there is a choice to set as a puzzle. */
  puzzle?: EnteredPosition;
  /** The field to correct. */
  field?: Field;
}

/** Never rounds a possibility to nothing, or to a certainty. */
function chance(share: number): string {
  if (share > 0 && share < SMALLEST) return `<${percent(SMALLEST, 2)}`;
  if (share < 1 && share > 1 - SMALLEST) return `>${percent(1 - SMALLEST, 2)}`;
  return percent(share, 2);
}

function keepCell(keep: number[]): HTMLElement {
  const cell = Object.assign(document.createElement('span'), { className: 'keep' });
  cell.setAttribute('role', 'img');
  cell.setAttribute('aria-label', keep.join(' '));
  cell.append(...keep.map(drawDie));
  return cell;
}

function explain(best: RatedMove, { scores, turnPoints, dice, rules }: EnteredPosition): string {
  const { target, dice: all, farklePenalty } = resolveRules(rules);
  const points = turnPoints + best.points;
  const left = dice.length - best.keep.length || all;
  const sentences = [
    scores[1] >= target && `This is your last turn to beat ${number(scores[1])}.`,
    best.action === 'bank'
      ? `That takes you to ${number(scores[0] + points)}.`
      : `You risk ${number(points)} on ${left === 1 ? '1 die' : `${left} dice`}. ` +
        `The chance of a farkle is ${percent(farkleOdds(left, rules), 0)}.`,
    `You win ${chance(best.winChance)} of games from here.`,
    !best.exact && 'That is an estimate.',
    farklePenalty > 0 && 'This assumes that nobody has just farkled.',
  ];
  return sentences.filter(Boolean).join(' ');
}

function advise(moves: RatedMove[], position: EnteredPosition): Answer {
  const best = moves.at(0);
  if (!best) {
    const lost = position.turnPoints ? `, and ${number(position.turnPoints)} points are lost` : '';
    const detail = `Nothing scores, so the turn ends${lost}.`;
    return { state: 'note', verdict: 'That roll is a farkle.', detail };
  }
  const rows = moves.map((move) => [
    keepCell(move.keep),
    move.action,
    number(position.turnPoints + move.points),
    chance(move.winChance),
    move === best ? 'best' : chance(Math.max(0, best.winChance - move.winChance)),
  ]);
  const detail = explain(best, position);
  const puzzle = moves.length > 1 ? position : undefined;
  return { state: 'advice', verdict: `${moveText(best)}.`, detail, rows, keep: best.keep, puzzle };
}

function showSnippets(puzzle?: EnteredPosition): void {
  find<HTMLElement>('#as-puzzle').hidden = !puzzle;
  const attributes = new Map([['position', JSON.stringify(puzzle ?? {})]]);
  for (const [name, snippet] of Object.entries({ script: scriptSnippet, iframe: iframeSnippet })) {
    const field = find<HTMLTextAreaElement>(`#as-puzzle [name=${name}]`);
    field.value = snippet(attributes);
    field.onfocus = (): void => field.select();
  }
}

export function startCalculator(): void {
  const form = find<HTMLFormElement>('.calculator');
  const select = find<HTMLSelectElement>('.calculator select');
  const progress = find<HTMLProgressElement>('.calculator progress');
  const input = (field: Field): HTMLInputElement => find(`.calculator [name=${field}]`);
  const entry = new DiceEntry(FIRST_ROLL, () => void update());
  /** Gives up on a table when other rules are chosen. */
  let loading = new AbortController();
  let latest = 0;

  function show({
    state,
    verdict,
    detail = '',
    rows = [],
    keep = [],
    field,
    puzzle,
  }: Answer): void {
    showSnippets(puzzle);
    form.dataset.state = state;
    find('#verdict').textContent = verdict;
    // Beside the fields, where a phone's keyboard does not cover it.
    find('#field-problem').textContent = field ? detail : '';
    find('#detail').textContent = field
      ? 'The moves appear when the marked field is right.'
      : detail;
    showTable('moves', HEADERS, rows);
    entry.mark(keep);
    for (const each of FIELDS) {
      input(each).setAttribute('aria-invalid', `${each === field}`);
      input(each).setAttribute('aria-describedby', each === field ? 'field-problem' : '');
    }
  }

  async function update(): Promise<void> {
    const request = ++latest;
    const rules = select.value as PresetName;
    const [mine, theirs, turn] = FIELDS.map((field) => input(field).value);
    const position = readPosition({ mine, theirs, turn, dice: entry.dice, rules });
    if ('problem' in position) {
      return show({ state: 'note', verdict: '', detail: position.problem, field: position.field });
    }
    show({ state: 'note', verdict: '' });
    const waiting = setTimeout(() => {
      const detail = `Working out the best play under the ${PRESET_TITLES[rules]} rules…`;
      if (request === latest) show({ state: 'waiting', verdict: '', detail });
    }, PATIENCE_MS);
    const onProgress = (fraction: number): void => void (progress.value = fraction);
    const answer = await rankMoves(position, { signal: loading.signal, onProgress }).then(
      (moves) => advise(moves, position),
      (): Answer => ({ state: 'note', verdict: '', detail: FAILED }),
    );
    clearTimeout(waiting);
    if (request === latest) show(answer);
  }

  select.append(...RACES.map((name) => new Option(PRESET_TITLES[name], name)));
  select.addEventListener('input', () => {
    loading.abort();
    loading = new AbortController();
    progress.removeAttribute('value');
    entry.limitTo(resolveRules(select.value as PresetName).dice);
  });
  form.addEventListener('input', () => void update());
  form.addEventListener('submit', (event) => event.preventDefault());
  void update();
}
