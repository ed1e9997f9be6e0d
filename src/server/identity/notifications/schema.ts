import { sql } from 'drizzle-orm';
import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { SEVERITIES } from '#contracts/platform/notifications.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { customers } from '#server/support/customers/schema.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { users } from '../auth/schema.ts';
import type { NewsKind } from './catalogue.ts';

export const notifications = pgTable(
  'notifications',
  {
    id: identity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    brand_id: integer().references(() => brands.id, { onDelete: 'cascade' }),
    ticket_id: integer().references(() => tickets.id, { onDelete: 'cascade' }),
    /** The customer whom it names, where no ticket takes it along when they are erased. */
    customer_id: integer().references(() => customers.id, { onDelete: 'cascade' }),
    kind: text().$type<NewsKind>().notNull(),
    values: jsonb().$type<object>().notNull(),

    link: text(),
    severity: text({ enum: SEVERITIES }).notNull().default('info'),
    read: boolean().notNull().default(false),
    dismissed: boolean().notNull().default(false),
    /** Its IM is held back for the reader's next digest. */
    awaits_digest: boolean().notNull().default(false),
    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.user_id, table.id),
    index().on(table.ticket_id),
    index().on(table.created_at),
    index('notifications_for_digest')
      .on(table.user_id, table.created_at)
      .where(sql`${table.awaits_digest}`),
    index('notifications_by_customer')
      .on(table.customer_id)
      .where(sql`${table.customer_id} is not null`),
  ],
);
