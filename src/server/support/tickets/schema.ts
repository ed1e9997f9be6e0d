import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text, type AnyPgColumn } from 'drizzle-orm/pg-core';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import type { Answer, TicketDetails } from '#contracts/support/ticket-form/details.ts';
import { AUTHOR_KINDS } from '#contracts/support/tickets/authors.ts';
import { CHANNELS } from '#contracts/support/tickets/channels.ts';
import { ACTIVITY_KINDS, type Settlement } from '#contracts/support/tickets/records.ts';
import { PRIORITIES, STATUSES } from '#contracts/support/tickets/status.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { topics } from '#server/content/topics/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import type { StoredFile } from '#server/platform/files/schema.ts';
import { customers } from '../customers/schema.ts';

export const tickets = pgTable(
  'tickets',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    customer_id: integer()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
    subject: text().notNull(),
    body: text().notNull(),
    files: jsonb().$type<StoredFile[]>().notNull().default([]),
    customer_email: text(),
    details: jsonb().$type<TicketDetails>().notNull().default({}),
    topic_id: integer().references(() => topics.id),
    /** To the fields of its topic's form. */
    answers: jsonb().$type<Answer[]>().notNull().default([]),
    language: text({ enum: LANGUAGES }),
    channel: text({ enum: CHANNELS }).notNull().default('web'),
    /** The closed ticket that this one follows up. */
    follows_id: integer().references((): AnyPgColumn => tickets.id, { onDelete: 'set null' }),
    /** Its number on the desk that it was imported from. Empty if it had none, and null if it was not imported. */
    old_number: text(),
    tags: text().array().notNull().default([]),
    status: text({ enum: STATUSES }).notNull(),
    priority: text({ enum: PRIORITIES }).notNull(),
    assigned_to: integer().references(() => users.id),
    /** The members whom a mention has let read it, lowest id first. */
    shared_with: integer().array().notNull().default([]),
    is_unread: boolean().notNull(),
    /** Of `body`. */
    author_kind: text({ enum: AUTHOR_KINDS }).notNull().default('customer'),
    /** The member who wrote it on the customer's behalf. */
    created_by: integer().references(() => users.id),
    /** The last member who replied in public, to whom a rating is credited. */
    answered_by: integer().references(() => users.id),
    /** Stays `given` when the rating is deleted, so that a ticket is rated once. */
    rating_state: text({ enum: ['dismissed', 'given'] }),
    created_at: moment().notNull(),
    /** Customers see it, so notes and internal replies leave it alone. */
    updated_at: moment().notNull(),
    edited_at: moment(),
    /** Since when the customer has waited for an answer. It counts only while the ticket is active. */
    waiting_since: moment(),
    /** When the brand's promise runs out, while the ticket is active and the customer waits. */
    due_at: moment(),
    /** When a person last wrote in public, or the ticket was resolved, reopened or woke. No timed rule runs while it is null. */
    quiet_since: moment(),
    /** A sweep clears it when it is due, so no query needs the clock. */
    snoozed_until: moment(),
    /** The ticket that took over this one's thread. */
    merged_into: integer().references((): AnyPgColumn => tickets.id, { onDelete: 'set null' }),
  },
  (table) => [
    index('tickets_by_update').on(table.brand_id, table.updated_at, table.id),
    index('tickets_by_status').on(table.brand_id, table.status, table.updated_at, table.id),
    index('tickets_by_assignee').on(table.brand_id, table.assigned_to, table.updated_at, table.id),
    index('tickets_by_customer').on(table.customer_id),
    index('tickets_active')
      .on(table.brand_id, table.updated_at, table.id)
      .where(sql`${table.status} in ('pending', 'open', 'in_progress')`),
    index('tickets_waiting')
      .on(table.brand_id, table.waiting_since, table.id)
      .where(
        sql`${table.status} in ('pending', 'open', 'in_progress') and ${table.waiting_since} is not null and ${table.snoozed_until} is null`,
      ),
    index('tickets_snoozed')
      .on(table.brand_id, table.snoozed_until, table.id)
      .where(sql`${table.snoozed_until} is not null`),
    index('tickets_merged')
      .on(table.merged_into)
      .where(sql`${table.merged_into} is not null`),
    index('tickets_following')
      .on(table.follows_id)
      .where(sql`${table.follows_id} is not null`),
    index('tickets_by_topic')
      .on(table.topic_id)
      .where(sql`${table.topic_id} is not null`),
    index('tickets_put_away')
      .on(table.id)
      .where(sql`${table.status} in ('archived', 'trash')`),
    index('tickets_shared')
      .on(table.brand_id, table.updated_at, table.id)
      .where(sql`${table.shared_with} <> '{}'`),
    index('tickets_by_tag').using('gin', table.tags),
    index('tickets_unread')
      .on(table.brand_id, table.updated_at, table.id)
      .where(sql`${table.is_unread}`),
  ],
);
export type TicketRow = typeof tickets.$inferSelect;

/**
 * How many tickets are in each state, kept by a trigger. The columns are named as in `tickets`, with true for a time
 * that is set, so that one condition serves both tables. A state has as many rows as transactions have changed it
 * at once, so that none waits for another.
 */
export const ticketCounts = pgTable(
  'ticket_counts',
  {
    id: identity(),
    brand_id: integer().notNull(),
    status: text({ enum: STATUSES }).notNull(),
    assigned_to: integer(),
    shared_with: integer().array().notNull().default([]),
    priority: text({ enum: PRIORITIES }).notNull(),
    is_unread: boolean().notNull(),
    waiting_since: boolean(),
    snoozed_until: boolean(),
    amount: integer().notNull(),
  },
  (table) => [index().on(table.brand_id, table.status)],
);

/** Names are kept as they were at the time. */
export const ticketActivity = pgTable(
  'ticket_activity',
  {
    id: identity(),
    ticket_id: integer()
      .notNull()
      .references(() => tickets.id, { onDelete: 'cascade' }),
    kind: text({ enum: ACTIVITY_KINDS }).notNull(),
    user_id: integer().references(() => users.id),
    actor_name: text(),
    rule_name: text(),
    from: text('from_value'),
    to: text('to_value'),
    settlement: jsonb().$type<Settlement>(),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.ticket_id)],
);
