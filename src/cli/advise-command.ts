/** `farkle-board advise`: every move of a roll, best first, and why. */

import type { Cup } from '../game/cup.js';
import { type FullPosition, measureOf } from '../game/position.js';
import { winsAtOnce } from '../game/scoring.js';
import { rankMoves } from '../players/advice.js';
import type { RatedMove } from '../players/expert.js';
import { digitsApart, moveText, OUTLOOK_WORDS, ratingText } from '../words/advice-text.js';
import { whyBestText } from '../words/best-move-text.js';
import { rulesSummary } from '../words/rules-words.js';
import type { Translator } from '../words/translator.js';
import { readAdviceRequest } from './advise-arguments.js';
import { ANSWER_HELP, readLanguage, RULES_HELP } from './arguments.js';
import { withProgress } from './progress.js';
import { cupHelp, dieLabel } from './read-cups.js';
import { columns, wrapped } from './text-layout.js';

export const ADVISE_HELP = `Usage: farkle-board advise <dice> [options]

Ranks every move of a roll by its chance of winning, and says why the best is.

  <dice>               The dice just rolled: 1 1 5 2 3 4, or 115234
  -t, --turn <points>  The turn's points before this roll. Default: 0
  -s, --scores <list>  Your score, then the others' in order of play. One score
                       is a game alone. Default: 0,0
  -r, --rules <rules>  ${RULES_HELP}.
                       Default: standard, or with --cup tavern
${ANSWER_HELP}

For some rules:
  --farkles <list>     Farkles in a row, ordered like the scores
  --turns-left <n>     Your turns left, with this one
  --place <n>          How many players come before you in a round
  --open-set <dice>    The set that these dice can add to
  --offer <points,n>   In place of a roll: a bank to take over, and its dice

For loaded dice, with w for a wild:
${cupHelp('score, yours first')}
  --thrown <list>      Which dice of your cup you rolled, counted from 1

Examples:
  farkle-board advise 1 1 5 2 3 4 --turn 350 --scores 4200,5100
  farkle-board advise 155 -t 400 --rules zilch --farkles 2,0 --json
  farkle-board advise w15 -t 300 -c "Devil's head, Odd x2" --thrown 124`;

/** The position as it was understood, so that a slip in typing shows. */
function positionText(position: FullPosition, words: Translator): string {
  const { t } = words;
  const { rules, scores, turnPoints, dice } = position;
  const facts = [
    [t('rules'), rulesSummary(rules, words)],
    [t('scores'), scores.map((score) => words.number(score)).join(' – ')],
    [t('thisTurn'), words.number(turnPoints)],
    [t('dice'), words.faces(dice)],
  ];
  return facts
    .filter(([, value]) => value)
    .map(([option, value]) => t('ruleIs', { option, value }))
    .join('\n');
}

function movesText(moves: RatedMove[], position: FullPosition, words: Translator): string {
  const { t } = words;
  const measure = measureOf(position);
  const digits = moves.length > 1 ? digitsApart(moves[0], moves[1], measure, words) : 1;
  const { cups, thrown = [] } = position;
  const keptDice = (places: number[]): string =>
    places.map((place) => `#${thrown[place] + 1}`).join(' ');
  const rows = moves.map((move, index) => {
    const amount = ratingText(move, measure, words, digits);
    return [
      `${words.number(index + 1).padStart(2)}. ${moveText(move, words, position)}`,
      ...(move.places ? [keptDice(move.places)] : []),
      t('pointsAmount', { count: position.turnPoints + move.points }),
      measure === 'chance'
        ? t('liveChance', { chance: amount })
        : t(OUTLOOK_WORDS[measure], { amount }),
    ];
  });
  const legend = thrown.map((index) => `#${index + 1} ${dieLabel((cups?.[0] as Cup)[index])}`);
  return [wrapped(legend.join(', ')), columns(rows)].filter(Boolean).join('\n\n');
}

function noMoveText({ dice, rules }: FullPosition, words: Translator): string {
  return words.t(winsAtOnce(dice, rules) ? 'winsAtOnce' : 'farkle', { dice: words.faces(dice) });
}

export async function adviseCommand(args: string[]): Promise<void> {
  const { position, lang, json, quiet } = await readAdviceRequest(args);
  const words = await readLanguage(lang);
  const moves = await withProgress('Solving', quiet, (onProgress) =>
    rankMoves(position, { exact: true, onProgress }),
  );
  const reason = moves.length ? whyBestText(position, moves, words) : noMoveText(position, words);
  if (json) return console.log(JSON.stringify({ moves, reason }));
  const ranking = moves.length > 0 && movesText(moves, position, words);
  console.log(
    [positionText(position, words), ranking, wrapped(reason)].filter(Boolean).join('\n\n'),
  );
}
