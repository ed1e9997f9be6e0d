import { z } from 'zod';
import { fitsLimit } from './text.ts';

const MAX_INTEGER = 2_147_483_647;

/** A whole number, which query strings and multipart bodies spell as digits. */
export function integer(min: number, max: number = MAX_INTEGER): z.ZodType<number, number | string> {
  const fromDigits = (value: number | string): number | string =>
    typeof value === 'string' && /^-?\d+$/.test(value) ? Number(value) : value;
  return z.preprocess(fromDigits, z.int().min(min).max(max));
}

export const id = integer(1);

export const pageNumber = integer(1, 1_000_000).default(1);

/** The query of a list that takes nothing else. */
export const paging = z.object({ page: pageNumber });

/** A yes or no, which query strings and multipart bodies spell as a word. */
export const flag = z.union([
  z.boolean(),
  // Without a type of its own, OpenAPI loses this half where a body has two flags.
  z.stringbool().meta({ type: 'string' }),
]);

interface TextRules {
  /** The message for a missing or blank value, in place of "<label> is required". */
  required?: string | false;
  /** An ending that the limit leaves out. It is looked for in the last `ENDING` units. */
  uncounted?: RegExp;
}

const ENDING = 300;

function limited(text: z.ZodString, label: string, max: number, rules: TextRules): z.ZodString {
  const counted = (value: string): string =>
    rules.uncounted ? value.slice(0, -ENDING) + value.slice(-ENDING).replace(rules.uncounted, '') : value;
  const within = text
    .refine((value) => fitsLimit(counted(value), max), {
      error: `${label} cannot exceed ${max} characters`,
      params: { max },
    })
    .meta({ description: `At most ${max} characters` });
  if (rules.required === false) return within;
  return within.refine(
    (value) => /[^\s\p{Default_Ignorable_Code_Point}]/u.test(value),
    rules.required ?? `${label} is required`,
  );
}

function anyText(label: string, { required }: TextRules): z.ZodString {
  return z.string({
    error: ({ input }) =>
      input === undefined ? required || `${label} is required` : `${label} must be text`,
  });
}

/** Text of several lines, kept as typed. */
export function prose(label: string, max: number, rules: TextRules = {}): z.ZodString {
  return limited(anyText(label, rules), label, max, rules);
}

/** Text on one line, trimmed. */
export function line(label: string, max: number, rules: TextRules = {}): z.ZodString {
  const oneLine = anyText(label, rules).overwrite((value) => value.replace(/[\n\t]+/g, ' ').trim());
  return limited(oneLine, label, max, rules);
}

/** A `Date` on the server and an ISO 8601 string on the wire. */
export const timestamp = z.codec(z.iso.datetime(), z.date(), {
  decode: (text) => new Date(text),
  encode: (date) => date.toISOString(),
});

export const file = z.object({ url: z.string(), originalName: z.string() });
export type FileLink = z.infer<typeof file>;

/** The answer of a call that only acts. Extend it with the changed record, where there is one. */
export const done = z.object({ success: z.boolean(), message: z.string() });

/** Forms and query strings send a field that was left blank as an empty string. */
export function unlessBlank<Output, Input>(
  schema: z.ZodType<Output, Input>,
): z.ZodOptional<z.ZodType<Output | undefined, Input | ''>> {
  return z
    .preprocess((value: Input | '') => (value === '' ? undefined : value), schema.optional())
    .optional();
}

/** Sent with an edit, it keeps that from overwriting what someone else has saved since. */
export const previous = z.record(z.string(), z.unknown()).optional().meta({
  description:
    'The fields that this edit changes, each with its value as last read. If one has changed since, the answer is 409 edit_clash',
});

/** For `z.preprocess`: an object, which a multipart body spells as JSON text. */
export function fromJson<Value>(value: string | Value | null): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value || '{}') : (value ?? {});
  } catch {
    return value;
  }
}
