import type { Language } from '#contracts/platform/languages.ts';
import type { Version, Versions } from '#contracts/platform/versions.ts';
import { requireNoClash, type Edit } from './edits.ts';

/** A record's versions with one of them replaced. Blank texts are left out, and so is a version with no others. */
export function withVersion(
  versions: Versions,
  language: Language,
  texts: Version,
  { previous }: Edit,
): Versions {
  const { [language]: former, ...others } = versions;
  const current = Object.fromEntries(Object.keys(texts).map((name) => [name, former?.[name] ?? '']));
  requireNoClash(current, { ...texts, previous });
  const given = Object.entries(texts).filter(([, text]) => text.trim());
  return given.length > 0 ? { ...others, [language]: Object.fromEntries(given) } : others;
}

export const savedVersions = (
  versions: Versions,
): { success: true; message: string; versions: Versions } => ({
  success: true,
  message: 'Translation saved',
  versions,
});
