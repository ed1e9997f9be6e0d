import { integer, pgTable } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { users } from '#server/identity/auth/schema.ts';

/** Whom the owner last named. The code that confirms it is bound to the same member. */
export const pendingTransfers = pgTable('pending_transfers', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  new_owner_id: integer()
    .notNull()
    .references(() => users.id),
});
