import { z } from 'zod';
import type { Language } from '#contracts/platform/languages.ts';
import { versions } from '#contracts/platform/version-fields.ts';
import { validatorCompiler } from '#server/platform/http/validation.ts';

/** Cleans and checks what a file holds as a request would be, and throws the same refusal. */
export function checked<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const result = validatorCompiler({ schema, method: '', url: '' })(given) as {
    value: z.output<Schema>;
    error?: Error;
  };
  if (result.error) throw result.error;
  return result.value;
}

const LANGUAGE_TEXTS = versions.default({});

/** A record's versions, each checked as its own route would. */
export function checkedVersions<Schema extends z.ZodType>(
  schema: Schema,
  given: unknown,
): [Language, z.output<Schema>][] {
  return Object.entries(checked(LANGUAGE_TEXTS, given)).map(([language, texts]) => [
    language as Language,
    checked(schema, texts),
  ]);
}
