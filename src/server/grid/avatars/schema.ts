import { index, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '#server/platform/database/columns.ts';

/** Only names that the relay resolved. What a kiosk reports stays on that brand's customer record. */
export const avatars = pgTable(
  'avatars',
  {
    uuid: uuid().primaryKey(),
    name: text().notNull(),
    username: text().notNull(),
    resolved_at: moment().notNull(),
  },
  (table) => [index().on(table.username)],
);
