import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { moment } from '#server/platform/database/columns.ts';

/** The operator's transfers of brands, while their notice runs. */
export const handovers = pgTable('handovers', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  /** Who was given the notice. */
  owner_id: integer()
    .notNull()
    .references(() => users.id),
  heir_id: integer()
    .notNull()
    .references(() => users.id),
  started_by: integer()
    .notNull()
    .references(() => users.id),
  reason: text().notNull(),
  due_at: moment().notNull(),
});
export type HandoverRow = typeof handovers.$inferSelect;

export const loginLinks = pgTable('login_links', {
  user_id: integer()
    .primaryKey()
    .references(() => users.id),
  hash: text().notNull().unique(),
  expires_at: moment().notNull(),
});
