import { z } from 'zod';
import { file, timestamp } from '#contracts/platform/fields.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { CHANNELS } from './channels.ts';
import { priority, status } from './fields.ts';

export const details = z
  .object({ product: z.string(), bought_at: z.string(), order_id: z.string() })
  .partial();

/** To the fields of the ticket's topic. A label is as the team had it at the time. */
export const answers = z.array(z.object({ field_id: z.string(), label: z.string(), value: z.string() }));

export const ticket = z.object({
  id: z.int(),
  brand_id: z.int(),
  brand_name: z.string(),
  subject: z.string(),
  body: z.string(),
  status,
  priority,
  assigned_to: z.int().nullable(),
  assigned_to_name: z.string().nullable(),
  customer_avatar_name: z.string(),
  customer_uuid: z.string(),
  customer_email: z.string().nullable(),
  details,
  topic_id: z.int().nullable(),
  answers,
  /** Detected when the ticket is opened, or set by the team. Null for any but the portal's languages. */
  language: z.enum(LANGUAGES).nullable(),
  channel: z.enum(CHANNELS),
  /** The closed ticket that this one follows up. */
  follows_id: z.int().nullable(),
  /** Its number on the desk that it was imported from. Empty if it had none, and null if it was not imported. */
  old_number: z.string().nullable(),
  tags: z.array(z.string()),
  /** Since when the customer has waited for an answer, while the ticket is active. */
  waiting_since: timestamp.nullable(),
  /** When the answer is due, by the brand's promise and business hours. */
  due_at: timestamp.nullable(),
  /** `due_at` has passed. */
  is_overdue: z.boolean(),
  snoozed_until: timestamp.nullable(),
  merged_into: z.int().nullable(),
  is_unread: z.boolean(),
  files: z.array(file),
  created_at: timestamp,
  updated_at: timestamp,
  /** When the customer last edited `body`. */
  edited_at: timestamp.nullable(),
  can: z.object({
    /** False for a colleague's ticket, which the caller may only read and add notes to. */
    work: z.boolean(),
    /** The statuses that the caller may move it to. */
    statuses: z.array(status),
    reply: z.boolean(),
    assign: z.boolean(),
    /** Give it to any member, but not to nobody. */
    pass: z.boolean(),
    claim: z.boolean(),
    handBack: z.boolean(),
    snooze: z.boolean(),
    merge: z.boolean(),
    seeEditHistory: z.boolean(),
  }),
});
export type Ticket = z.input<typeof ticket>;

export const ACTIVITY_KINDS = [
  'status',
  'priority',
  'assignment',
  'tags',
  'snooze',
  'merge',
  'sharing',
  'redelivery',
  'refund',
  'notified',
] as const;

/** A step in a redelivery or a refund. */
export const settlement = z.object({
  state: z.string(),
  product: z.string(),
  /** Who gets the item or the money. */
  avatar_name: z.string(),
  amount_l: z.int().optional(),
  transaction_id: z.string().optional(),
  reason: z.string().optional(),
});
export type Settlement = z.infer<typeof settlement>;

export const activity = z.object({
  id: z.int(),
  kind: z.enum(ACTIVITY_KINDS),
  /** Null when the desk did it by itself. */
  actor_name: z.string().nullable(),
  /** The rule that did it. */
  rule_name: z.string().nullable(),
  /**
   * A status, a priority, a member's name (null for nobody) or the end of a snooze. For tags and sharing, those removed and
   * those added. For a merge, the id of the other ticket, on the side that it stood.
   */
  from: z.string().nullable(),
  to: z.string().nullable(),
  settlement: settlement.nullable(),
  created_at: timestamp,
});
export type Activity = z.input<typeof activity>;

export const givenRating = z.object({
  rating: z.int(),
  comment: z.string().nullable(),
  created_at: timestamp,
});
