import { foreignKey, integer, pgTable, primaryKey, text } from 'drizzle-orm/pg-core';
import { members } from '../brand/schema.ts';

export const dismissedBanners = pgTable(
  'dismissed_banners',
  { brand_id: integer().notNull(), user_id: integer().notNull(), key: text().notNull() },
  (table) => [
    primaryKey({ columns: [table.brand_id, table.user_id, table.key] }),
    foreignKey({
      name: 'dismissed_banners_member',
      columns: [table.brand_id, table.user_id],
      foreignColumns: [members.brand_id, members.user_id],
    }).onDelete('cascade'),
  ],
);
