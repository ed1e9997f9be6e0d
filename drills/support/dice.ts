import { createHash } from 'node:crypto';

/** Choices that a seed repeats. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  /** From 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return createHash('md5').update(`${this.seed} ${this.throws++}`).digest().readUIntBE(0, 6) % limit;
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }
}
