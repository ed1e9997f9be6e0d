export interface Random {
  /** From 0 up to, but not including, 1. */
  fraction(): number;
  /** From `min` to `max`, both included. */
  between(min: number, max: number): number;
}

/** A Weyl sequence through an integer hash: quick, and the same on every machine. */
export function seeded(seed: number): Random {
  let state = Math.imul(seed, 0x2c1b3c6d) ^ 0x5bd1e995;
  const fraction = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let mixed = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return ((mixed ^ (mixed >>> 15)) >>> 0) / 2 ** 32;
  };
  return { fraction, between: (min, max) => min + Math.floor(fraction() * (max - min + 1)) };
}
