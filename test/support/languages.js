/** The package's languages, each with its messages. */

const folder = new URL('../../dist/lib/words/', import.meta.url);
const { ENGLISH } = await import(new URL('english/all.js', folder));
const { languages } = await import(new URL('languages.js', folder));

export { ENGLISH };

/** By tag, without English. */
export const CATALOGUES = Object.fromEntries(
  await Promise.all(
    languages()
      .filter(([tag]) => tag !== 'en')
      .map(async ([tag, load]) => [tag, await load()]),
  ),
);

/** Each form of a message, by its name. */
export const formsOf = (message) => (typeof message === 'string' ? { other: message } : message);

/** The words in Latin letters that some messages have. */
export function latinWordsOf(messages) {
  const text = Object.values(messages).flatMap((message) => Object.values(formsOf(message)));
  return new Set(
    text
      .join(' ')
      .replace(/{\w+}/g, ' ')
      .toLowerCase()
      .match(/\p{Script=Latin}+/gu),
  );
}
