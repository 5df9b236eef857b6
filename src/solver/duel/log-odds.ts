/** Chances beyond those that are known. Over a few turns' points, log-odds run nearly straight. */

/** How near to 0 and 1 a chance may be where the rules have not decided the game. */
export const LEAST_CHANCE = 1e-9;

export function oddsAgainst(chance: number): number {
  return Math.max(1 - chance, LEAST_CHANCE) / Math.max(chance, LEAST_CHANCE);
}

/** Goes on from `far` through `near`, for `steps` times the distance between them. */
export function extrapolate(far: number, near: number, steps: number): number {
  const odds = oddsAgainst(near);
  return 1 / (1 + odds * (odds / oddsAgainst(far)) ** steps);
}
