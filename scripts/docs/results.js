/** The results that an example shows, as in `score([1, 5]); // => 150`. */

import assert from 'node:assert/strict';
import ts from 'typescript';

/** `actual`, with each number rounded to as many decimals as its counterpart in `shown` has. */
function rounded(actual, shown) {
  if (typeof actual === 'number' && typeof shown === 'number') {
    const decimals = `${shown}`.split('.')[1]?.length;
    return decimals ? Number(actual.toFixed(decimals)) : actual;
  }
  if (Array.isArray(actual)) return actual.map((item, index) => rounded(item, shown?.[index]));
  if (actual?.constructor !== Object) return actual;
  const entries = Object.entries(actual).map(([key, item]) => [key, rounded(item, shown?.[key])]);
  return Object.fromEntries(entries);
}

export function assertShown(actual, shown) {
  assert.deepEqual(rounded(actual, shown), shown);
}

/** The expression whose value a statement shows: its own, what it logs, or what it declares. */
function subjectOf(statement) {
  if (ts.isVariableStatement(statement))
    return statement.declarationList.declarations[0].initializer;
  if (!ts.isExpressionStatement(statement)) return undefined;
  const { expression } = statement;
  const isLog =
    ts.isCallExpression(expression) && expression.expression.getText() === 'console.log';
  return isLog ? expression.arguments[0] : expression;
}

/** The source, with a check of each result. One may also follow its statement, on comment lines. */
export function withAssertions(source) {
  const file = ts.createSourceFile('example.ts', source, ts.ScriptTarget.Latest, true);
  let checked = source;
  let count = 0;
  for (const statement of [...file.statements].reverse()) {
    const [, result] =
      /^\s*\/\/ =>(.*(?:\n\/\/(?: {2,}|\s*[\]}]).*)*)/.exec(source.slice(statement.end)) ?? [];
    const subject = result && subjectOf(statement);
    if (!subject) continue;
    const shown = result.replaceAll('\n//', '\n').replaceAll('…', '');
    const call = `((value) => (assertShown(value, (${shown}\n)), value))(${subject.getText()})`;
    checked = `${checked.slice(0, subject.getStart())}${call}${checked.slice(subject.end)}`;
    count++;
  }
  if (count !== source.split('// =>').length - 1) {
    return "throw new Error('a // => result must follow a statement at the top level');";
  }
  return `import { assertShown } from ${JSON.stringify(import.meta.url)};\n${checked}`;
}
