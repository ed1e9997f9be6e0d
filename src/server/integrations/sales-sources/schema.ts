import { sql } from 'drizzle-orm';
import { index, integer, pgTable, text, unique } from 'drizzle-orm/pg-core';
import { SOURCE_KINDS } from '#contracts/integrations/sales-sources/rules.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export const salesSources = pgTable(
  'sales_sources',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    kind: text({ enum: SOURCE_KINDS }).notNull(),
    token: text().notNull().unique(),
    salt: text(),
    wrong_hashes: integer().notNull().default(0),
    last_heard_at: moment(),
    latest_product: text(),
    forward_url: text(),
    forward_problem: text(),
    created_at: moment().notNull(),
  },
  (table) => [unique().on(table.brand_id, table.kind)],
);
export type SourceRow = typeof salesSources.$inferSelect;

/** `no_sale` is a genuine notice of something else, such as a redelivery. `erased` names an erased buyer, and stays only until it is passed on. */
const NOTICE_STATES = ['unverified', 'waiting', 'sale', 'no_sale', 'unreadable', 'erased'] as const;

/** What the sources said, as they said it. */
export const saleNotices = pgTable(
  'sale_notices',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    kind: text({ enum: SOURCE_KINDS }).notNull(),
    /** The Marketplace's query string, or CasperVend's body. */
    raw: text().notNull(),
    /** The SHA-1 of its bytes. */
    digest: text().notNull(),
    /** As its sender gave it. */
    hash: text().notNull(),
    state: text({ enum: NOTICE_STATES }).notNull(),
    problem: text(),
    /** The `READER_VERSION` that last tried it. */
    read_by: integer(),
    received_at: moment().notNull(),
    /** Set while it is still to be passed on. */
    forward_at: moment(),
    forward_attempts: integer().notNull().default(0),
  },
  (table) => [
    unique().on(table.brand_id, table.digest, table.hash),
    index('sale_notices_open')
      .on(table.state, table.brand_id, table.id)
      .where(sql`${table.state} in ('unverified', 'waiting', 'unreadable')`),
    index('sale_notices_to_forward')
      .on(table.brand_id, table.forward_at)
      .where(sql`${table.forward_at} is not null`),
    index('sale_notices_of_erased')
      .on(table.id)
      .where(sql`${table.state} = 'erased'`),
    index().on(table.received_at),
  ],
);
export type NoticeRow = typeof saleNotices.$inferSelect;
