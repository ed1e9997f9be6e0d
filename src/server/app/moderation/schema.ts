import { index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { REPORT_KINDS } from '#contracts/support/portal/store-reports.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

/** What visitors told the operator about a store. Its team never sees them. */
export const storeReports = pgTable(
  'store_reports',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    kind: text({ enum: REPORT_KINDS }).notNull(),
    message: text().notNull(),
    /** As they typed it. Nothing proves it. */
    contact: text().notNull(),
    created_at: moment().notNull(),
    closed_at: moment(),
  },
  (table) => [index().on(table.brand_id)],
);
