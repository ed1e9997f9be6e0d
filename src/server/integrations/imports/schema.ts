import { index, integer, jsonb, pgTable, primaryKey, real, text } from 'drizzle-orm/pg-core';
import type { HistoryChoices } from '#contracts/integrations/history/routes.ts';
import type { HistorySource } from '#contracts/integrations/history/rules.ts';
import type { Problem } from '#contracts/integrations/imports/reading.ts';
import type { SaleChoices } from '#contracts/integrations/imports/routes.ts';
import { IMPORT_STATUSES, type Encoding } from '#contracts/integrations/imports/rules.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export const imports = pgTable(
  'imports',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    source: text().$type<'sales' | HistorySource>().notNull().default('sales'),
    /** Who uploaded, started or undid it, whichever came last. */
    user_id: integer().references(() => users.id),
    file_name: text().notNull(),
    bytes: integer().notNull().default(0),
    parts: integer().notNull().default(0),
    encoding: text().$type<Encoding>().notNull().default('utf-8'),
    /** Where `encoding` is only a guess, the first part that is not UTF-8. */
    doubtful_part: integer(),
    status: text({ enum: IMPORT_STATUSES }).notNull(),
    /** Set when it starts. */
    choices: jsonb().$type<SaleChoices | HistoryChoices>(),
    /** Of a CSV file of history, for the file of its rejected rows. */
    headings: text().array().notNull().default([]),
    /** The rows up to this line are in the counts below. */
    last_line: integer().notNull().default(0),
    progress: real().notNull().default(0),
    added: integer().notNull().default(0),
    known: integer().notNull().default(0),
    left_out: integer().notNull().default(0),
    unreadable: integer().notNull().default(0),
    removed: integer().notNull().default(0),
    /** They quote no cell, so an erasure has nothing to remove here. */
    problems: jsonb().$type<Problem[]>().notNull().default([]),
    error: text(),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id), index().on(table.status)],
);
export type ImportRow = typeof imports.$inferSelect;

/** An uploaded file, until its import is over. Here, every process can read it a piece at a time. */
export const importParts = pgTable(
  'import_parts',
  {
    import_id: integer()
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    position: integer().notNull(),
    /** Deflated, in Base64. */
    content: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.import_id, table.position] })],
);

/** A row that could not be read, as its file had it. It holds customers' words, so it is not kept long. */
export const rejectedRows = pgTable(
  'rejected_rows',
  {
    id: identity(),
    import_id: integer()
      .notNull()
      .references(() => imports.id, { onDelete: 'cascade' }),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    line: integer().notNull(),
    reason: text().notNull(),
    cells: jsonb().$type<string[]>().notNull(),
    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.import_id, table.id),
    index().on(table.brand_id),
    index().on(table.created_at),
  ],
);
