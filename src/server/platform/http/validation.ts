import type { FastifySchemaCompiler } from 'fastify';
import { z } from 'zod';
import { invalid, Refusal } from '../refusal.ts';

const MAX_DEPTH = 8;
const MAX_DETAILS = 10;

// oxlint-disable-next-line no-control-regex -- Everything but tab and line feed.
const CONTROL_CHARACTERS = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f]/g;

/** Text that PostgreSQL can store: well-formed, without control characters, and with one kind of line end. */
export function cleanText(text: string): string {
  return text.toWellFormed().replace(/\r\n?/g, '\n').replace(CONTROL_CHARACTERS, '');
}

function clean(value: unknown, depth = 0): unknown {
  if (typeof value === 'string') return cleanText(value);
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= MAX_DEPTH) throw invalid(`The request is nested more than ${MAX_DEPTH} levels deep.`);
  if (Array.isArray(value)) return value.map((item) => clean(item, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [cleanText(key), clean(item, depth + 1)]),
  );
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
    const result = schema.safeParse(clean(data ?? {}), { error: nameTheField });
    if (result.success) return { value: result.data };
    const issues = result.error.issues.slice(0, MAX_DETAILS);
    const details = [...new Set(issues.map((issue) => issue.message))];
    const field = issues[0]?.path.join('.') || undefined;
    return { error: new Refusal(400, 'invalid_input', details[0] ?? 'Invalid input', { details, field }) };
  };
