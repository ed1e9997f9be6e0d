import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { EXPORT_KINDS, EXPORT_STATES, type ExportFilter } from '#contracts/integrations/exports/routes.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

/** A link to an export, and how far its download has got. The export itself is never stored. */
export const downloads = pgTable(
  'downloads',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    user_id: integer()
      .notNull()
      .references(() => users.id),
    hash: text().notNull().unique(),
    kind: text({ enum: EXPORT_KINDS }).notNull(),
    /** Emptied when the link is used, as a search may name a customer. */
    filter: jsonb().$type<ExportFilter>().notNull(),
    state: text({ enum: EXPORT_STATES }).notNull().default('waiting'),
    written: integer().notNull().default(0),
    total: integer().notNull().default(0),
    missing_files: integer().notNull().default(0),
    /** When the link was made, or its download last moved. */
    touched_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id)],
);
export type DownloadRow = typeof downloads.$inferSelect;
