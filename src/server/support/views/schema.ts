import { foreignKey, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { ViewFilters } from '#contracts/support/views/routes.ts';
import { brands, members } from '#server/brands/brand/schema.ts';
import { identity } from '#server/platform/database/columns.ts';

export const views = pgTable(
  'views',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    /** Null when the team shares it. A member's own views leave with them. */
    user_id: integer(),
    name: text().notNull(),
    filters: jsonb().$type<ViewFilters>().notNull(),
  },
  (table) => [
    index().on(table.brand_id, table.user_id),
    foreignKey({
      name: 'views_member',
      columns: [table.brand_id, table.user_id],
      foreignColumns: [members.brand_id, members.user_id],
    }).onDelete('cascade'),
  ],
);
export type ViewRow = typeof views.$inferSelect;
