// What an archive says of tickets and customers, from release 0.1.0 on. Anyone can write one, so nothing is taken on trust.
import { z } from 'zod';
import { HISTORY_LIMITS } from '#contracts/integrations/history/rules.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import { AUTHOR_KINDS } from '#contracts/support/tickets/authors.ts';
import { CHANNELS } from '#contracts/support/tickets/channels.ts';
import { ACTIVITY_KINDS, answers, details, settlement } from '#contracts/support/tickets/records.ts';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import { cleanText } from '#server/platform/http/validation.ts';
import { invalid } from '#server/platform/refusal.ts';

const text = (max: number): z.ZodString => z.string().max(max).overwrite(cleanText);
const orNull = <Value extends z.ZodType>(value: Value): z.ZodDefault<z.ZodNullable<Value>> =>
  value.nullable().default(null);
/** For the texts inside a structure, which the database stores as JSON. */
const cleaned = <Value extends z.ZodType>(value: Value): z.ZodType<z.output<Value>> =>
  z.preprocess(
    (given) =>
      given &&
      (JSON.parse(JSON.stringify(given), (_name, part: unknown) =>
        typeof part === 'string' ? cleanText(part) : part,
      ) as unknown),
    value,
  );

const message = text(2 * HISTORY_LIMITS.message);
const name = text(2000);
const date = z.iso
  .datetime({ offset: true })
  .refine((iso) => iso > '1970')
  .transform((iso) => new Date(iso));
const reference = orNull(z.int32());
const files = z
  .array(z.object({ key: z.string(), originalName: name }))
  .max(LIMITS.attachments)
  .default([]);
const language = orNull(z.enum(LANGUAGES));
const many = <Row extends z.ZodType>(row: Row): z.ZodDefault<z.ZodArray<Row>> =>
  z.array(row).max(HISTORY_LIMITS.thread).default([]);

export const customerRow = z.object({
  id: z.int(),
  avatar_uuid: z.guid().toLowerCase(),
  avatar_name: text(200),
  note: message.default(''),
  ims_stopped: z.boolean().default(false),
  language,
  blocked_at: orNull(date),
  block_reason: message.default(''),
  created_at: date,
});

const authored = { user_id: reference, author_name: orNull(name), rule_name: orNull(name), created_at: date };

export const ticketRow = z.object({
  id: z.int(),
  customer_id: z.int(),
  old_number: orNull(text(100)),
  subject: text(20_000),
  body: message,
  files,
  customer_email: orNull(name),
  details: cleaned(details.default({})),
  topic_id: reference,
  answers: cleaned(answers.default([])),
  language,
  channel: z.enum(CHANNELS).optional(),
  tags: z.array(text(200)).max(100),
  status: z.enum(STATUSES),
  priority: z.enum(PRIORITIES),
  assigned_to: reference,
  is_unread: z.boolean(),
  author_kind: z.enum(AUTHOR_KINDS).optional(),
  created_by: reference,
  answered_by: reference,
  rating_state: orNull(z.enum(['dismissed', 'given'])),
  created_at: date,
  updated_at: date,
  edited_at: orNull(date),
  waiting_since: orNull(date),
  replies: many(
    z.object({
      ...authored,
      author_kind: z.enum(AUTHOR_KINDS).optional(),
      body: message,
      files,
      is_internal: z.boolean(),
      is_opening: z.boolean().default(false),
      edited_at: orNull(date),
      edits: many(z.object({ original_body: message, edited_body: message, edited_at: date })),
    }),
  ),
  notes: many(z.object({ ...authored, written_as: z.enum(ROLES), note_text: message, updated_at: date })),
  activity: many(
    z.object({
      kind: z.enum(ACTIVITY_KINDS),
      user_id: reference,
      actor_name: orNull(name),
      rule_name: orNull(name),
      from: orNull(message),
      to: orNull(message),
      settlement: cleaned(orNull(settlement)),
      created_at: date,
    }),
  ),
});

/** The other tickets that one names. */
export const linksRow = z.object({
  id: z.int(),
  merged_into: reference,
  follows_id: reference,
  activity: z.array(z.object({ kind: z.string(), from: z.string().nullable(), to: z.string().nullable() })),
});

export const ratingRow = z.object({
  ticket_id: reference,
  customer_id: z.int(),
  agent_id: reference,
  agent_name: orNull(name),
  rating: z.int().min(1).max(5),
  comment: orNull(message),
  created_at: date,
});

export function readRow<Schema extends z.ZodType>(schema: Schema, row: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(row);
  if (error) throw invalid(`${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`);
  return data;
}
