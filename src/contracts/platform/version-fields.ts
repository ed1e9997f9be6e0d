import { z } from 'zod';
import { done, id, previous, unlessBlank } from './fields.ts';
import { LANGUAGES, LOCALES } from './languages.ts';

export const versions = z.partialRecord(z.enum(LANGUAGES), z.record(z.string(), z.string()));

/** For a public read. Without it, `Accept-Language` decides. */
export const languageQuery = z.object({ language: unlessBlank(z.enum(LOCALES)) });

const versionParams = z.object({ brandId: id, language: z.enum(LANGUAGES) });
const savedVersions = done.extend({ versions });

interface VersionContract<Key extends z.ZodRawShape, Texts extends z.ZodRawShape> {
  summary: string;
  params: z.ZodObject<typeof versionParams.shape & Key>;
  body: z.ZodObject<Texts & { previous: typeof previous }>;
  response: typeof savedVersions;
}

/** What every `PUT …/versions/:language` shares. `key` names the record in the path. */
export function versionContract<Key extends z.ZodRawShape, Texts extends z.ZodRawShape>(
  ofWhat: string,
  key: Key,
  texts: Texts,
): VersionContract<Key, Texts> {
  return {
    summary: `Replace the version of ${ofWhat} in one language. With every text blank, it is removed`,
    params: z.object({ ...versionParams.shape, ...key }),
    body: z.object({ ...texts, previous }),
    response: savedVersions,
  };
}
