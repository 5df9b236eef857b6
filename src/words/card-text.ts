/** A strategy card in words, ready for any layout: a panel, paper or a terminal. */

import { hasLastTurn, type Rules } from '../game/rules.js';
import type { ByDiceLeft } from '../players/card.js';
import type { StrategyCard } from '../players/strategy-card.js';
import { CARD_ENGLISH } from './english/card.js';
import { rulesSummary } from './rules-words.js';
import { addEnglish, sentences, type Translator } from './translator.js';

addEnglish(CARD_ENGLISH);

/** One piece of a card's advice. */
export interface CardSection {
  title: string;
  text: string;
  /** A cell is text, or the faces of some dice. */
  table?: { headers: string[]; rows: (string | number[])[][] };
}

/** All that a strategy card says, in the order of reading. */
export interface CardText {
  title: string;
  subtitle: string;
  sections: CardSection[];
  /** How well the card does against Expert. */
  result: string;
}

/** A table with a row for each number of dice to roll, the most first. */
function byDice(
  columns: [header: string, limits: ByDiceLeft][],
  rules: Rules,
  words: Translator,
): CardSection['table'] {
  const { t } = words;
  const limitText = (points: number | null): string => (points ? words.number(points) : t('never'));
  const rows = Array.from({ length: rules.dice }, (_, index) => [
    words.number(index + 1),

    ...columns.map(([, limits]) => (index < limits.length ? limitText(limits[index]) : '–')),
  ]);
  const headers = [t('diceToRoll'), ...columns.map(([header]) => header)];
  return { headers, rows: rows.reverse() };
}

function keepSection({ keeps }: StrategyCard, words: Translator): CardSection {
  const { t } = words;
  const title = t('cardKeepTitle');
  if (!keeps.length) return { title, text: t('cardKeepAll') };
  const either = new Intl.ListFormat(words.lang, { type: 'disjunction' });
  const rows = keeps.map(({ rolled, scoring, keep }) => [
    [...scoring],
    [...keep],
    either.format([...rolled].sort().map((count) => words.number(count))),
  ]);
  const headers = [t('cardScoring'), t('cardKeepOnly'), t('cardRolled')];
  return { title, text: t('cardKeepExcept'), table: { headers, rows } };
}

function bankSection({ lead, bankAt }: StrategyCard, rules: Rules, words: Translator): CardSection {
  const { t } = words;
  const { opening, behind, level, ahead, openSet } = bankAt;
  const columns: [string, ByDiceLeft][] = [
    [t('cardBehind'), behind],
    [t('cardLevel'), level],
    [t('cardAhead'), ahead],
  ];
  if (openSet) columns.push([t('cardSet'), openSet]);
  if (opening) columns.unshift([t('firstBank'), opening]);
  return {
    title: t('cardBankTitle'),
    text: sentences(
      t('cardBankHow'),
      t('cardLead', { points: lead }),
      openSet && t('cardSetHow'),
      opening && t('cardOpeningHow'),
    ),
    table: byDice(columns, rules, words),
  };
}

export function cardText(card: StrategyCard, rules: Rules, words: Translator): CardText {
  const { t } = words;
  const { share, margin, games, exact } = card.againstExpert;
  const sections = [keepSection(card, words), bankSection(card, rules, words)];
  if (card.takeOverAt) {
    const table = byDice([[t('cardTakeFrom'), card.takeOverAt]], rules, words);
    sections.push({ title: t('cardTakeTitle'), text: t('cardTakeHow'), table });
  }
  const mayLose = rules.rounds || hasLastTurn(rules);
  const ending = sentences(t('cardEndWin'), mayLose && t('cardEndLose'));
  const figures = {
    share: words.percent(share),
    margin: words.percent(Math.ceil(1000 * margin) / 1000),
    count: games,
  };
  return {
    title: t('cardTitle'),
    subtitle: t('cardFor', { rules: rulesSummary(rules, words) }),
    sections: [...sections, { title: t('cardEndTitle'), text: ending }],
    result: sentences(t('cardResult', figures), !exact && t('isEstimate')),
  };
}
