import { foreignKey, index, integer, pgTable, text } from 'drizzle-orm/pg-core';
import { members } from '#server/brands/brand/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

/** A key hangs from its creator's membership, so no way of leaving a team can leave one behind. */
export const apiKeys = pgTable(
  'api_keys',
  {
    id: identity(),
    brand_id: integer().notNull(),
    user_id: integer().notNull(),
    name: text().notNull(),
    hash: text().notNull().unique(),
    /** The key's last characters, to tell it from the others. */
    ends_with: text().notNull(),
    created_at: moment().notNull(),
    last_seen_at: moment(),
  },
  (table) => [
    foreignKey({
      name: 'api_keys_member_fk',
      columns: [table.brand_id, table.user_id],
      foreignColumns: [members.brand_id, members.user_id],
    }).onDelete('cascade'),
    index().on(table.brand_id, table.user_id),
  ],
);
export type ApiKeyRow = typeof apiKeys.$inferSelect;
