import { z } from 'zod';
import { isTimeZone } from '#contracts/platform/time.ts';
import { DATE_ORDERS, ENCODINGS, IMPORT_LIMITS, type Encoding } from './rules.ts';

const encoding = z.enum(Object.keys(ENCODINGS) as [Encoding]);
export const heading = z.string().max(2 * IMPORT_LIMITS.heading);

/** The answers to what a file leaves open, whatever it is a file of. */
export const answers = z.object({
  encoding: encoding.optional(),
  date_order: z.enum(DATE_ORDERS).optional(),
  zone: z.string().max(100).refine(isTimeZone, 'Name a time zone, such as America/Los_Angeles').optional(),
});
export type Answers = z.infer<typeof answers>;

const question = z.object({
  about: answers.keyof(),
  /** From the file, as it is read now. */
  examples: z.array(z.string()),
});
export type Question = z.infer<typeof question>;

/** How a file is read. */
export const reading = z.object({
  headings: z.array(z.string()),
  /** A cell of each column. */
  examples: z.array(z.string()),
  /** The one chosen, or else the likeliest. */
  encoding,
  /** Each needs an answer before the import can start. */
  questions: z.array(question),
});
export type Reading = z.infer<typeof reading>;

export const problem = z.object({ line: z.int(), reason: z.string() });
export type Problem = z.infer<typeof problem>;
