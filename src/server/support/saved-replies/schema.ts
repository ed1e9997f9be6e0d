import { boolean, foreignKey, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { REPLY_STATUSES } from '#contracts/support/tickets/rules.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { identity, versionsColumn } from '#server/platform/database/columns.ts';

export const savedReplies = pgTable(
  'saved_replies',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    /** Null when it is the team's. A member's own leave with them. */
    user_id: integer(),
    name: text().notNull(),
    body: text().notNull(),
    versions: versionsColumn(),
    status: text({ enum: REPLY_STATUSES }),
    tags: text().array().notNull().default([]),
    redelivers: boolean().notNull().default(false),
  },
  (table) => [
    index().on(table.brand_id),
    foreignKey({
      name: 'saved_replies_member',
      columns: [table.brand_id, table.user_id],
      foreignColumns: [members.brand_id, members.user_id],
    }).onDelete('cascade'),
  ],
);
