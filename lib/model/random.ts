// Seeds are a promise: a change to any number here changes every game that a user has noted.

export const MAX_SEED = Number.MAX_SAFE_INTEGER;

/** A fresh seed, kept to 32 bits so that it is short to type. */
export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

/** The xoshiro128** generator of Blackman and Vigna, started from a seed. */
export class Random {
  s0 = 0;
  s1 = 0;
  s2 = 0;
  s3 = 0;

  constructor(seed: number) {
    if (!Number.isSafeInteger(seed) || seed < 0) {
      throw new RangeError(`Cannot use seed ${seed}: expected an integer from 0 to ${MAX_SEED}`);
    }
    this.restart(seed);
  }

  /** Starts again from a seed that is known to be valid. */
  restart(seed: number): void {
    const low = seed | 0;
    const high = (seed / 2 ** 32) | 0;
    // s0 and s1 determine the seed, so no two seeds share a state; and they are never both 0.
    this.s0 = mix(low);
    this.s1 = mix(this.s0 ^ high);
    this.s2 = mix(this.s1 ^ low);
    this.s3 = mix(this.s2 ^ high);
  }

  /** The next 32 random bits, as a signed integer. */
  nextWord(): number {
    const word = Math.imul(rotateLeft(Math.imul(this.s1, 5), 7), 9);
    const shifted = this.s1 << 9;
    this.s2 ^= this.s0;
    this.s3 ^= this.s1;
    this.s1 ^= this.s2;
    this.s0 ^= this.s3;
    this.s2 ^= shifted;
    this.s3 = rotateLeft(this.s3, 11);
    return word;
  }

  /** An integer from 0 to `limit - 1`, all equally likely. */
  below(limit: number): number {
    // Words in the last, incomplete run of `limit` would favour the low results.
    const fairWords = 2 ** 32 - 2 ** 32 % limit;
    let word = this.nextWord() >>> 0;
    while (word >= fairWords) word = this.nextWord() >>> 0;
    return word % limit;
  }
}

/** Adds the golden ratio, then applies MurmurHash3's finalizer: near inputs end far apart. */
function mix(word: number): number {
  word = (word + 0x9e3779b9) | 0;
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

function rotateLeft(word: number, bits: number): number {
  return (word << bits) | (word >>> (32 - bits));
}
