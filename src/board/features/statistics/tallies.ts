/** What is kept of each game, and what a group of games adds up to. docs/formats.md describes it. */

import { checkInteger, checkKeyword, checkList, checkObject } from '../../../game/checks.js';
import { gameLabel } from '../../../game/describe-rules.js';
import { turnEndOf } from '../../../game/events.js';
import { isFromHere } from '../../../portal/rows.js';
import { tallyDice } from '../../../review/dice-tally.js';
import { historyOf } from '../../../review/history.js';
import {
  ANY_COUNT,
  checkFigure,
  checkText,
  type LedgerKind,
  rounded,
  type Row,
} from '../../persistence/ledger.js';
import type { Match } from '../../session/match.js';
import { COMPANIES, companyOf, type OwnGame, standInFor } from '../../session/own-game.js';

const SUMS = ['turns', 'points', 'farkles', 'expectedFarkles'] as const;

type Sums = Record<(typeof SUMS)[number], number>;

export interface Figures extends Sums {
  company: OwnGame['company'];
  /** As the record names them. */
  rules: string;
  bestTurn: number;
  /** Absent for a game with hints. */
  skill?: number;
}

/** Its id is its game's. Each device's attempt at a daily challenge has a row, with that id as `subject`. */
export interface Tally extends Row {
  /** Absent once cleared. The id stays, so that a game still on a board does not count again. */
  figures?: Figures;
  /** The game and the player's seat, until their skill has been worked out. */
  unjudged?: { game: string } & Pick<OwnGame, 'seat' | 'standIns'>;
}

export interface Group extends Omit<Figures, 'skill'> {
  key: string;
  games: number;
  /** Oldest first. */
  skills: number[];
}

const CODE = 'invalid-save';
/** A game that was given up counts only if the player had this many turns in it. */
const LEAST_TURNS = 5;

function sums(of: (name: keyof Sums) => number): Sums {
  return Object.fromEntries(SUMS.map((name) => [name, of(name)])) as Sums;
}

function readFigures(data: unknown): Figures {
  const given = checkObject(CODE, 'figures', data);
  return {
    company: checkKeyword(CODE, 'company', given.company, COMPANIES),
    rules: checkText('rules', given.rules),
    ...sums((name) => checkFigure(name, given[name])),
    bestTurn: checkFigure('bestTurn', given.bestTurn),
    ...(given.skill !== undefined && { skill: checkFigure('skill', given.skill) }),
  };
}

function readUnjudged(data: unknown): Tally['unjudged'] {
  const { game, seat, standIns = [] } = checkObject(CODE, 'unjudged', data);
  const count = (name: string, value: unknown): number =>
    checkInteger(CODE, name, value, ANY_COUNT);
  const stretches = checkList(CODE, 'standIns', standIns, ANY_COUNT, (name, stretch) => {
    const { from, to } = checkObject(CODE, name, stretch);
    return { from: count('from', from), ...(to !== undefined && { to: count('to', to) }) };
  });
  return {
    game: checkText('game', game),
    seat: count('seat', seat),
    ...(stretches.length && { standIns: stretches }),
  };
}

export const TALLIES: LedgerKind<Tally> = {
  holds: 'statistics',
  read: ({ figures, unjudged, ...row }) => ({
    ...row,
    figures: figures === undefined ? undefined : readFigures(figures),
    unjudged: unjudged === undefined ? undefined : readUnjudged(unjudged),
  }),
};

/** Of two rows of one game, one that has been judged stands, and any stands before a cleared one. */
export const REVISIONS = { cleared: -1, unjudged: 0, judged: 1 };

export function oldestFirst(tallies: readonly Tally[]): Tally[] {
  return [...tallies].sort((a, b) => a.at - b.at);
}

/** A turn that was entered whole tells nothing of its risks, so its farkle counts as expected. */
export function figuresOf(own: OwnGame): Figures {
  const { game, seat, company } = own;
  const isStoodIn = standInFor(own);
  const ends = historyOf(game)
    .flatMap(({ after }, index) => (!isStoodIn(seat, index) && turnEndOf(after)) || [])
    .filter((end) => end.seat === seat);
  const banks = ends.filter(({ type }) => type === 'bank').map(({ points }) => points);
  const { expectedFarkles, enteredFarkles } = tallyDice(game, isStoodIn)[seat];
  return {
    company,
    rules: gameLabel(game.setup),
    turns: ends.length,
    points: banks.reduce((sum, points) => sum + points, 0),
    farkles: ends.length - banks.length,
    expectedFarkles: rounded(expectedFarkles + enteredFarkles),
    bestTurn: Math.max(0, ...banks),
  };
}

/** Whether the player or the last opponent gave up, or the computer took over, before the game could say anything. */
export function isTooShort({ game, seat, standIns }: OwnGame, { turns }: Figures): boolean {
  const isCutShort = game.left[seat] || game.actions.at(-1)?.action === 'leave' || !!standIns;
  return isCutShort && turns < LEAST_TURNS;
}

function groupKey({ company, rules }: Pick<Figures, 'company' | 'rules'>): string {
  return `${company} ${rules}`;
}

/** The group that the game on a board is, or will be, in. */
export function groupKeyOf(match: Match): string {
  return groupKey({ company: companyOf(match), rules: gameLabel(match.game.setup) });
}

/** A group for each company and set of rules, the one last played first. */
export function groupsOf(tallies: readonly Tally[]): Group[] {
  const groups = new Map<string, Group>();
  const games = new Map<string, Tally>();
  for (const tally of oldestFirst(tallies).filter(({ figures }) => figures)) {
    const { id, subject = id } = tally;
    if (!games.has(subject) || isFromHere(tally)) games.set(subject, tally);
  }
  for (const { figures } of games.values()) {
    if (!figures) continue;
    const { company, rules, skill } = figures;
    const key = groupKey(figures);
    const group = groups.get(key) ?? {
      key,
      company,
      rules,
      ...sums(() => 0),
      bestTurn: 0,
      games: 0,
      skills: [],
    };
    for (const name of SUMS) group[name] += figures[name];
    group.bestTurn = Math.max(group.bestTurn, figures.bestTurn);
    group.games++;
    if (skill !== undefined) group.skills.push(skill);
    groups.delete(key);
    groups.set(key, group);
  }
  return [...groups.values()].reverse();
}
