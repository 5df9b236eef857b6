/** A group's figures, and its chart of skill over time. */

import { html, svg, type TemplateResult } from 'lit';
import type { Translator } from '../../../words/translator.js';
import { chartFrame, skillText, tiles } from '../../ui/figures.js';
import { labelSummary } from '../../../words/rules-words.js';
import type { Group } from './tallies.js';

const GAMES_CHARTED = 50;
const GAMES_AVERAGED = 5;

const COMPANY_WORDS = { computer: 'statsComputer', solo: 'statsSolo', room: 'statsRoom' } as const;

export function groupName(
  { company, rules }: Group,
  words: Translator,
): [company: string, rules: string] {
  return [words.t(COMPANY_WORDS[company]), labelSummary(rules, words)];
}

function mean(figures: number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

function skillChart(all: number[], words: Translator): TemplateResult {
  const { t } = words;
  if (all.length < 2) return html`<p>${t('statsNoChart')}</p>`;
  const skills = all.slice(-GAMES_CHARTED);
  const trend = skills.map((_skill, index) => {
    const end = all.length - skills.length + index + 1;
    return mean(all.slice(Math.max(0, end - GAMES_AVERAGED), end));
  });
  const least = Math.min(0.9, Math.floor(10 * Math.min(...skills, ...trend)) / 10);
  const point = (skill: number, index: number): string =>
    `${3 + (94 * index) / (skills.length - 1)} ${(100 * (1 - skill)) / (1 - least)}`;
  const drawing = svg`<polyline class="series" points=${trend.map(point).join(' ')} />
    <path class="dots" d="M${skills.map(point).join('h0M')}h0" />`;
  const [latest, average] = [all[all.length - 1], mean(all)].map((one) => skillText(one, words));
  return html`${chartFrame(t('statsChart'), least, drawing, words)}
    <p>${t('statsSummary', { latest, average })}</p>
    <p class="small-print">${t('statsLegend')} ${t('skillHelp')}</p>`;
}

export function groupView(group: Group, words: Translator): TemplateResult {
  const { t } = words;
  const aTurn = (sum: number): number => sum / Math.max(1, group.turns);
  const rate = (farkles: number): string => words.percent(aTurn(farkles), 0);
  return html`${tiles([
      [t('statsGames'), words.number(group.games)],
      [t('statsBestTurn'), words.number(group.bestTurn)],
      [t('statsPoints'), words.number(Math.round(aTurn(group.points)))],
      [
        t('statsFarkles'),
        rate(group.farkles),
        t('statsExpected', { rate: rate(group.expectedFarkles) }),
      ],
    ])}
    <h4>${t('statsChart')}</h4>
    ${skillChart(group.skills, words)}`;
}
