/** Scoring straight from the wording of the rules. It shares no code with the engine. */

const WILD = 9;

/** Every way to give the wilds among sorted dice a face, of at least `from`. */
function standIns(dice, from = 1) {
  if (dice.at(-1) !== WILD) return [dice];
  return [1, 2, 3, 4, 5, 6]
    .filter((face) => face >= from)
    .flatMap((face) => standIns([face, ...dice.slice(0, -1)].sort(), face));
}

/** What sorted dice are worth as one combination, straight from the wording of the rules. */
export function combination(dice, rules) {
  if (dice.includes(WILD)) {
    if (dice.length < 3 || dice.every((die) => die === WILD)) return 0;
    return Math.max(...standIns(dice).map((faces) => combination(faces, rules)));
  }
  const own = rules.faces[dice[0]];
  if (own && dice[0] === dice.at(-1)) return own[dice.length - 1];
  const text = dice.join('');
  const shape = [...new Set(dice)]
    .map((face) => dice.filter((die) => die === face).length)
    .sort()
    .join('');
  const triple = dice[0] === 1 ? rules.threeOnes : dice[0] * 100;
  const kinds =
    { double: [2, 4, 8], add: [2, 3, 4], none: [0, 0, 0] }[rules.ofAKind]?.map(
      (times) => times * triple,
    ) ?? rules.ofAKind;
  const byFaces = {
    1: 100,
    5: 50,
    123456: rules.straight,
    12345: rules.lowStraight,
    23456: rules.highStraight,
  };
  const byShape = {
    3: triple,
    4: kinds[0],
    5: kinds[1],
    6: kinds[2],
    222: rules.threePairs,
    33: rules.twoTriplets,
    24: rules.fourAndPair,
    23: rules.fullHouse,
  };
  return byFaces[text] ?? byShape[shape] ?? 0;
}

const knownSplits = new Map();

/** Each different way to take some of the sorted dice, as the part taken and the rest. */
function splits(dice) {
  const key = dice.join('');
  if (!knownSplits.has(key)) {
    const all = Array.from({ length: 2 ** dice.length - 1 }, (_, index) => [
      dice.filter((_die, place) => (index + 1) & (1 << place)),
      dice.filter((_die, place) => !((index + 1) & (1 << place))),
    ]);
    knownSplits.set(key, [...new Map(all.map((split) => [split[0].join(''), split])).values()]);
  }
  return knownSplits.get(key);
}

/** Gives the keeps of a roll, as points by their faces, from every partition of every part. */
export function bruteForce(rules) {
  const known = new Map([['', 0]]);
  const bestPartition = (dice) => {
    const key = dice.join('');
    const worth = ([part, rest]) => (combination(part, rules) || -Infinity) + bestPartition(rest);
    if (!known.has(key)) known.set(key, Math.max(...splits(dice).map(worth)));
    return known.get(key);
  };
  const worthBeside = (part, openSet) => {
    const added = part.filter((die) => die === openSet[0]);
    const others = bestPartition(part.filter((die) => die !== openSet[0]));
    if (!added.length) return others;
    const gain = bestPartition([...openSet, ...added]) - Math.max(bestPartition(openSet), 0);
    return gain > 0 ? gain + others : 0;
  };
  return (dice, openSet = []) => {
    const twos = dice.filter((die) => die === 2).length;
    if (rules.toxicTwos && twos >= 4 && !isInstantWin(dice, rules)) return {};
    const keeps = splits(dice)
      .map(([part]) => [part.join(''), worthBeside(part, openSet)])
      .filter(([, points]) => points > 0);
    if (!keeps.length && dice.length === 6 && rules.noScore)
      keeps.push([dice.join(''), rules.noScore]);
    return Object.fromEntries(keeps);
  };
}

export function isInstantWin(dice, rules) {
  const faces = { none: [], ones: [1], any: [1, 2, 3, 4, 5, 6] }[rules.instantWin];
  return faces.some((face) => dice.join('') === `${face}`.repeat(rules.dice));
}
