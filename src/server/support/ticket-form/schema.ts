import { integer, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { FormFields } from '#contracts/support/ticket-form/details.ts';
import { brands } from '#server/brands/brand/schema.ts';

export const ticketForms = pgTable('ticket_forms', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  fields: jsonb().$type<FormFields>().notNull(),
});
