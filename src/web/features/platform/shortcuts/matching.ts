import { normalized } from '#contracts/platform/words.ts';

const fold = (text: string): string => normalized(text, 'NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a name holds each word that was typed, whatever their case and accents. */
export function hasEveryWord(name: string, typed: string): boolean {
  const folded = fold(name);
  return fold(typed)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
