import { boolean, integer, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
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
    /** It takes one of the places that the brand has earned, and none of its daily limit. */
    is_earned: boolean().notNull().default(false),
  },
  (table) => [primaryKey({ columns: [table.brand_id, table.avatar_uuid] })],
);
