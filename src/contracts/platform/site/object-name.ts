import { normalized } from '../words.ts';

/** The site's name as the start of an object's name, which can hold only ASCII, and no bar. */
export function asObjectName(siteName: string): string {
  const plain = normalized(siteName, 'NFKD')
    .replace(/[^ -{}~]/g, '')
    .replace(/ +/g, ' ')
    .trim();
  return /[a-z]/i.test(plain) ? plain : 'Support';
}
