import { boolean, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { SEVERITIES } from '#contracts/platform/notifications.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { tickets } from '#server/support/tickets/schema.ts';
import { users } from '../auth/schema.ts';

export const notifications = pgTable(
  'notifications',
  {
    id: identity(),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    brand_id: integer().references(() => brands.id, { onDelete: 'cascade' }),
    ticket_id: integer().references(() => tickets.id, { onDelete: 'cascade' }),
    message: text().notNull(),
    link: text(),
    severity: text({ enum: SEVERITIES }).notNull().default('info'),
    read: boolean().notNull().default(false),
    dismissed: boolean().notNull().default(false),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.user_id, table.id), index().on(table.ticket_id), index().on(table.created_at)],
);
