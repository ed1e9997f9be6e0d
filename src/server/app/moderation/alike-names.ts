import { normalized } from '#contracts/platform/words.ts';

/** Letters of other scripts, digits and signs, each followed by the Latin letter that it passes for. */
const PASSES_FOR = new Map(
  'аa вb еe кk мm нh оo рp сc тt уy хx іl јj ѕs ԁd αa βb εe ηn ιl κk νv οo ρp τt υu χx ıl øo łl 0o 1l 3e 4a 5s 7t @a $s |l il'
    .split(' ')
    .map(([from = '', to = '']) => [from, to]),
);
/** Words that a copy adds to seem the real thing, and that say nothing of whose store it is. */
const FILLER = /\b(the|and|official|real|store|mainstore|shop|support|help|team|sl)\b/g;
/** Shorter names differ by one letter by chance. */
const SHORTEST_NEAR_MISS = 7;

/** What is left of a name without its case, accents, spacing, filler and disguises. */
export function skeletonOf(name: string): string {
  const plain = normalized(name, 'NFKD').toLowerCase().replace(/\p{M}/gu, '');
  const core = /[\p{L}\p{N}]/u.test(plain.replace(FILLER, '')) ? plain.replace(FILLER, '') : plain;
  // A number that stands alone is a number, and no disguised letter.
  return core
    .replace(/\b\d+\b|./gu, (part, at: number) =>
      /^\d+$/.test(part) && !/\p{L}/u.test((core[at - 1] ?? '') + (core[at + part.length] ?? ''))
        ? part
        : (PASSES_FOR.get(part) ?? part),
    )
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replaceAll('rn', 'm')
    .replaceAll('vv', 'w');
}

/** Whether one letter added, dropped, changed or swapped with its neighbour makes one into the other. */
function isOneSlipApart(a: string, b: string): boolean {
  let at = 0;
  while (at < a.length && a[at] === b[at]) at++;
  if (/\d/.test(a.charAt(at) + b.charAt(at))) return false;
  const agreeAfter = (inA: number, inB: number): boolean => a.slice(at + inA) === b.slice(at + inB);
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at] && agreeAfter(2, 2);
  return agreeAfter(1, 1) || agreeAfter(1, 0) || agreeAfter(0, 1) || isSwap;
}

export function skeletonsAreAlike(a: string, b: string): boolean {
  if (a === b) return a !== '';
  return (
    Math.min(a.length, b.length) >= SHORTEST_NEAR_MISS &&
    Math.abs(a.length - b.length) <= 1 &&
    isOneSlipApart(a, b)
  );
}
