import type { FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { LIMITS } from '#contracts/platform/limits.ts';
import { hasOverlongCharacter, plural } from '#contracts/platform/text.ts';
import { phraseForIssue } from '../languages/invalid-input.ts';
import { phrase } from '../languages/say.ts';
import { invalid, Refusal } from '../refusal.ts';

const MAX_DEPTH = 8;
/** A schema spends far longer on each wrong value than the sender does. */
const MAX_VALUES = 20_000;
const MAX_DETAILS = 10;

// oxlint-disable-next-line no-control-regex -- Everything but tab and line feed.
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;

/** Text that PostgreSQL can store: well-formed, without control characters, and with one kind of line end. */
export function cleanText(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, '\n').replace(CONTROL_CHARACTERS, '');
}

/** Cleans a text that a caller sent, or refuses it. */
export function admitText(text: string, field?: string): string {
  const cleaned = cleanText(text);
  if (hasOverlongCharacter(cleaned))
    throw invalid(phrase('refusal.overlong', { max: LIMITS.characterParts }), field);
  return cleaned;
}

function cleanInput(input: unknown): unknown {
  let values = 0;
  const clean = (value: unknown, depth: number, field?: string): unknown => {
    if (++values > MAX_VALUES) throw invalid(`The request holds more than ${plural(MAX_VALUES, 'value')}.`);
    if (typeof value === 'string') return admitText(value, field);
    if (typeof value !== 'object' || value === null) return value;
    if (depth >= MAX_DEPTH) throw invalid(`The request is nested more than ${MAX_DEPTH} levels deep.`);
    if (Array.isArray(value)) return value.map((item) => clean(item, depth + 1, field));
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => {
        const name = admitText(key);
        return [name, clean(item, depth + 1, field ? `${field}.${name}` : name)];
      }),
    );
  };
  return clean(input, 0);
}

const english = z.locales.en().localeError;

/** Used where a schema has no message of its own. */
const nameTheField: z.core.$ZodErrorMap = (issue) => {
  const field = issue.path?.join('.') || 'The request body';
  if (issue.input === undefined) return `${field} is required`;
  const message = english(issue);
  return `${field}: ${typeof message === 'string' ? message : (message?.message ?? 'Invalid input')}`;
};

/** Cleans every string of a request before its schema sees it. */
export const validatorCompiler: FastifySchemaCompiler<z.ZodType> =
  ({ schema }) =>
  (data: unknown) => {
    const result = schema.safeParse(cleanInput(data ?? {}), { error: nameTheField });
    if (result.success) return { value: result.data };
    const issues = result.error.issues.slice(0, MAX_DETAILS);
    const details = [...new Set(issues.map((issue) => issue.message))];
    const field = issues[0]?.path.join('.') || undefined;
    const error = new Refusal(400, 'invalid_input', details[0] ?? 'Invalid input', { details, field });
    error.phrase = issues[0] && phraseForIssue(issues[0], data ?? {});
    return { error };
  };
