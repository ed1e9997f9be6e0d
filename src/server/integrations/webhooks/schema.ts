import { sql } from 'drizzle-orm';
import { boolean, index, integer, json, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import {
  DELIVERED_EVENTS,
  DELIVERY_STATES,
  WEBHOOK_EVENTS,
  WEBHOOK_KINDS,
} from '#contracts/integrations/webhooks/events.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import type { Payload } from './payload.ts';

export const webhooks = pgTable(
  'webhooks',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    kind: text({ enum: WEBHOOK_KINDS }).notNull(),
    name: text().notNull(),
    url: text().notNull(),
    /** Null for Discord, whose address is its secret. */
    secret: text(),
    /** The secret that was last replaced, which signs as well for a while, so that a receiver can change over. */
    previous_secret: text(),
    previous_secret_until: moment(),
    events: text({ enum: WEBHOOK_EVENTS }).array().notNull(),
    enabled: boolean().notNull(),
    off_reason: text(),
    /** The member who chose the address. */
    addressed_by: integer()
      .notNull()
      .references(() => users.id),
    /** Set while a process is sending to it, so that it gets one request at a time and each only once. */
    leased_until: moment(),
    /** The receiver asked to be left alone until then. */
    paused_until: moment(),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id)],
);
export type WebhookRow = typeof webhooks.$inferSelect;

export const deliveries = pgTable(
  'webhook_deliveries',
  {
    id: identity(),
    webhook_id: integer()
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    /** The payload quotes the ticket, so it goes when the ticket does. */
    ticket_id: integer().references(() => tickets.id, { onDelete: 'cascade' }),
    /** The same in every attempt, for the receiver to tell a repeat by. */
    message_id: uuid().notNull().defaultRandom(),
    event: text({ enum: DELIVERED_EVENTS }).notNull(),
    payload: json().$type<Payload>().notNull(),
    state: text({ enum: DELIVERY_STATES }).notNull().default('pending'),
    attempts: integer().notNull().default(0),
    response_status: integer(),
    problem: text(),
    due_at: moment().notNull(),
    /** When it was last queued: at first, or by someone's Retry. */
    queued_at: moment().notNull(),
    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.webhook_id, table.id),
    index().on(table.ticket_id),
    index().on(table.queued_at),
    index('webhook_deliveries_pending')
      .on(table.webhook_id, table.due_at, table.id)
      .where(sql`${table.state} = 'pending'`),
  ],
);
export type DeliveryRow = typeof deliveries.$inferSelect;
