import { plainForm } from '#contracts/platform/words.ts';

interface Named {
  avatar_name: string;
}

/** Up to two names of 31 letters, with what parts them. */
const MENTION = /(?<=([\p{sc=Latin}\p{N}])?)@(?=([\w .-]{1,65}))/gu;

const startsWithWord = (text: string, word: string): boolean =>
  text.startsWith(word) && !/[a-z\d]/.test(text[word.length] ?? '');

export const mayMention = (text: string): boolean => /[@＠]/.test(text);

/**
 * Who is meant by each `@first`, `@first.last` and `@First Last`. A first name alone means the member who has no
 * other, or else all who have it, which the caller must treat as unclear.
 */
export function mentionsIn<Member extends Named>(text: string, team: Member[]): Member[][] {
  const names = team.map((member) => {
    const [first = '', last = 'resident'] = member.avatar_name.toLowerCase().split(/[. ]/);
    return { member, first, last };
  });
  const plain = plainForm(text)
    .toLowerCase()
    .replace(/[^\S\n]+/g, ' ');
  return Array.from(plain.matchAll(MENTION), ([, letterBefore, after = '']) => {
    const namesakes = names.filter(({ first }) => startsWithWord(after, first));
    const spelled = (between: string): typeof names =>
      namesakes.filter(({ first, last }) => startsWithWord(after, first + between + last));
    // Straight after a letter it is an e-mail address, unless a whole name follows.
    const inFull = letterBefore ? spelled(' ') : [...spelled(' '), ...spelled('.')];
    if (inFull.length > 0 || letterBefore || /^[\w-]+\.[a-z\d]/.test(after)) return inFull;
    const resident = namesakes.filter(({ last }) => last === 'resident');
    return resident.length > 0 ? resident : namesakes;
  })
    .filter((meant) => meant.length > 0)
    .map((meant) => meant.map(({ member }) => member));
}
