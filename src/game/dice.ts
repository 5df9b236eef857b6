/**
 * Seeded dice. The seed is hashed to a 128-bit key, and roll k is read from the block
 * permute(key ⊕ k) ⊕ key. The permutation is the twelve add-rotate-xor rounds of the Chaskey MAC.
 *
 * Saved games and published seeds rely on every bit of this: a change needs a new DICE_VERSION,
 * with this one kept beside it.
 */

import { checkInteger } from './checks.js';
import { type Die, facesOf, totalWeight } from './cup.js';
import { type ErrorCode, refuse } from './errors.js';

/** Version 2 added the dice of a cup, and only a game with a cup needs it. */
export const DICE_VERSION = 2;

export const LONGEST_SEED = 10_000;
const ROUNDS = 12;
const WORD = 2 ** 32;
/** The greatest multiple of 6 that a byte reaches. Skipping bytes from here up avoids bias. */
const FAIR_BYTES = 252;

type Block = [number, number, number, number];

function rotate(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}

function permute(a: number, b: number, c: number, d: number): Block {
  for (let round = 0; round < ROUNDS; round++) {
    a = (a + b) | 0;
    b = rotate(b, 5) ^ a;
    c = (c + d) | 0;
    d = rotate(d, 8) ^ c;
    a = (rotate(a, 16) + d) | 0;
    d = rotate(d, 13) ^ a;
    c = (c + b) | 0;
    b = rotate(b, 7) ^ c;
    c = rotate(c, 16);
  }
  return [a, b, c, d];
}

/** The permutation leaves zero as it is, so the state starts from digits of π. */
function hash(text: string): Block {
  let state: Block = [0x243f6a88, 0x85a308d3, 0x13198a2e, text.length];
  for (let index = 0; index < text.length; index++) {
    state = permute(state[0] ^ text.charCodeAt(index), state[1], state[2], state[3]);
  }
  return state;
}

function toHex(words: Iterable<number>): string {
  return Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, '0')).join('');
}

/** 64 bits of a text's hash, as 16 hexadecimal digits. */
export function fingerprint(text: string): string {
  return toHex(hash(text).slice(0, 2));
}

/** 128 random bits, as 32 hexadecimal digits. */
export function randomSeed(): string {
  return toHex(crypto.getRandomValues(new Uint32Array(4)));
}

/** Dice from the system's generator, which nobody can foresee. */
export function randomRoll(count: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) {
    for (const byte of crypto.getRandomValues(new Uint8Array(count - dice.length))) {
      if (byte < FAIR_BYTES) dice.push((byte % 6) + 1);
    }
  }
  return dice;
}

export function checkSeed(code: ErrorCode, seed: unknown): string {
  if (typeof seed === 'string' && seed.length <= LONGEST_SEED) return seed;
  return refuse(code, 'seed', `a string of up to ${LONGEST_SEED} characters`, seed);
}

let latest: { seed: string; key: Block } | undefined;

/** Roll number `rollIndex` (from 0) of a seed: the same 1 to 6 dice on every device. */
export function rollDice(seed: string, rollIndex: number, count: number): number[] {
  checkSeed('invalid-argument', seed);
  checkInteger('invalid-argument', 'rollIndex', rollIndex, [0, Number.MAX_SAFE_INTEGER]);
  checkInteger('invalid-dice', 'count', count, [1, 6]);
  return seededRoll(seed, rollIndex, count);
}

function keyOf(seed: string): Block {
  if (latest?.seed !== seed) latest = { seed, key: hash(seed) };
  return latest.key;
}

/** `rollDice`, for arguments that are checked. */
export function seededRoll(seed: string, rollIndex: number, count: number): number[] {
  const key = keyOf(seed);
  const dice = Array<number>(count);
  for (let attempt = 1, found = 0; found < count; attempt++) {
    const high = Math.floor(rollIndex / WORD);
    const block = permute(key[0] ^ rollIndex, key[1] ^ high, key[2] ^ attempt, key[3]);
    for (let index = 0; index < 16 && found < count; index++) {
      const word = block[index >> 2] ^ key[index >> 2];
      const byte = (word >>> (8 * (index & 3))) & 0xff;
      if (byte < FAIR_BYTES) dice[found++] = (byte % 6) + 1;
    }
  }
  return dice;
}

/**
 * A roll of loaded dice. Each draws 53 bits from a block of its own, and each unit of weight has an equal
 * span of them. What is left over is drawn again, so whole weights are met exactly.
 */
export function loadedRoll(seed: string, rollIndex: number, dice: readonly Die[]): number[] {
  const key = keyOf(seed);
  const high = Math.floor(rollIndex / WORD);
  return dice.map((die, place) => {
    const span = Math.floor(2 ** 53 / totalWeight(die));
    for (let attempt = 1; ; attempt++) {
      const block = permute(
        key[0] ^ rollIndex,
        key[1] ^ high,
        key[2] ^ attempt,
        key[3] ^ (place + 1),
      );
      let drawn = ((block[1] ^ key[1]) >>> 11) * WORD + ((block[0] ^ key[0]) >>> 0);
      const side = die.weights.findIndex((weight) => (drawn -= weight * span) < 0);
      if (side >= 0) return facesOf(die)[side];
    }
  });
}
