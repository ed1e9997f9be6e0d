const fold = (text: string): string => text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Whether a name holds each word that was typed, whatever their case and accents. */
export function hasEveryWord(name: string, typed: string): boolean {
  return fold(typed)
    .split(/\s+/)
    .every((word) => fold(name).includes(word));
}
