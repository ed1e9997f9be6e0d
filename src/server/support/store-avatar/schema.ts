import { boolean, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { devices } from '#server/grid/devices/schema.ts';
import { moment } from '#server/platform/database/columns.ts';

/** What each store's avatar last said of itself. */
export const storeAvatars = pgTable('store_avatars', {
  device_id: integer()
    .primaryKey()
    .references(() => devices.id, { onDelete: 'cascade' }),
  name: text().notNull(),
  is_logged_in: boolean().notNull(),
  /** Why it is not. */
  problem: text().notNull(),
});

/** The ids that avatars gave to what they heard. An avatar repeats a message until it is acknowledged. */
export const heardMessages = pgTable(
  'heard_messages',
  { account_uuid: uuid().notNull(), id: uuid().notNull(), heard_at: moment().notNull() },
  (table) => [primaryKey({ columns: [table.account_uuid, table.id] }), index().on(table.heard_at)],
);
