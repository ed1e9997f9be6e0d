import { integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { LEGAL_PAGES } from '#contracts/platform/site/legal-pages.ts';
import { users } from '#server/identity/auth/schema.ts';
import { moment } from '#server/platform/database/columns.ts';

/** Never changed, so that what someone accepted can always be read. An empty text takes the page down. */
export const legalVersions = pgTable(
  'legal_versions',
  {
    page: text({ enum: LEGAL_PAGES }).notNull(),
    version: integer().notNull(),
    text: text().notNull(),
    published_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.page, table.version] })],
);
export type LegalVersionRow = typeof legalVersions.$inferSelect;

export const legalAcceptances = pgTable(
  'legal_acceptances',
  {
    user_id: integer()
      .notNull()
      .references(() => users.id),
    page: text({ enum: LEGAL_PAGES }).notNull(),
    version: integer().notNull(),
    accepted_at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.user_id, table.page, table.version] })],
);
