import { integer, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
import { moment } from '#server/platform/database/columns.ts';
import { brands } from '../brand/schema.ts';

/** The avatars that a brand has sent an IM in the last day, and who have not come to it. */
export const strangers = pgTable(
  'strangers',
  {
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    avatar_uuid: uuid().notNull(),
    counts_until: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.brand_id, table.avatar_uuid] })],
);
