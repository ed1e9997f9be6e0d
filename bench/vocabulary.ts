import { seeded, type Random } from './random.ts';

const SIZE = 30_000;

/** Made-up words, the commonest first and shortest. They end in letters that no English stemmer strips. */
function inventWords(): string[] {
  const random = seeded(0);
  const pick = (letters: string): string => letters.charAt(random.between(0, letters.length - 1));
  const words = new Set<string>();
  while (words.size < SIZE) {
    const syllables = words.size < 100 ? 1 : random.between(2, 3);
    const stem = Array.from({ length: syllables }, () => pick('bdfgklmnprstvz') + pick('aeiou'));
    words.add(stem.join('') + pick('bkpz'));
  }
  return [...words];
}

export const WORDS = inventWords();

/** Zipf's law: the word of rank n is used in proportion to 1/n. */
const CUMULATIVE = new Float64Array(SIZE);
const TOTAL = WORDS.reduce((sum, _, rank) => (CUMULATIVE[rank] = sum + 1 / (rank + 1)), 0);

function drawRank(random: Random): number {
  const target = random.fraction() * TOTAL;
  let [low, high] = [0, SIZE - 1];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((CUMULATIVE[middle] ?? TOTAL) < target) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const drawMessage = (random: Random): number[] =>
  Array.from({ length: random.between(50, 70) }, () => drawRank(random));

export const spell = (ranks: number[]): string => ranks.map((rank) => WORDS[rank]).join(' ');

/** Rezdesk matches the start of a word and its peer the whole, so these suit only a search whose total is capped. */
export const BEGINS_ANOTHER = new Set(
  WORDS.toSorted().filter((word, at, all) => all[at + 1]?.startsWith(word)),
);
