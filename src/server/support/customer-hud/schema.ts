import { integer, pgTable } from 'drizzle-orm/pg-core';
import { brands } from '#server/brands/brand/schema.ts';
import { moment } from '#server/platform/database/columns.ts';

/** The brands whose customer HUD has been used. A HUD never pairs, so there is no other sign of one. */
export const customerHudUses = pgTable('customer_hud_uses', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  first_used_at: moment().notNull(),
});
