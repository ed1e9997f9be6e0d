import { boolean, index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { TopicField } from '#contracts/content/topics/routes.ts';
import { TOPIC_PRESETS } from '#contracts/content/topics/rules.ts';
import { brands } from '#server/brands/brand/schema.ts';
import { identity, versionsColumn } from '#server/platform/database/columns.ts';

export const topics = pgTable(
  'topics',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    preset: text({ enum: TOPIC_PRESETS }),
    /** Null, here and in `hint`, stands for the preset's wording. */
    name: text(),
    hint: text(),
    fields: jsonb().$type<TopicField[]>().notNull().default([]),
    versions: versionsColumn(),
    position: integer().notNull(),
    is_removed: boolean().notNull().default(false),
  },
  (table) => [index().on(table.brand_id, table.position)],
);
export type TopicRow = typeof topics.$inferSelect;
