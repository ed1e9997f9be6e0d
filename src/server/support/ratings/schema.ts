import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { customers } from '../customers/schema.ts';
import { tickets } from '../tickets/schema.ts';

export const ratings = pgTable(
  'ratings',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    /** A rating outlives its ticket: a manager may delete tickets, but only the owner may delete ratings. */
    ticket_id: integer()
      .unique()
      .references(() => tickets.id, { onDelete: 'set null' }),
    customer_id: integer()
      .notNull()
      .references(() => customers.id, { onDelete: 'cascade' }),
    /** Null for an imported rating whose agent is no member here. That one has only a name. */
    agent_id: integer().references(() => users.id),
    agent_name: text(),
    rating: integer().notNull(),
    comment: text(),
    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.brand_id, table.agent_id, table.id),
    index().on(table.brand_id, table.created_at),
    index().on(table.customer_id),
  ],
);
export type RatingRow = typeof ratings.$inferSelect;
