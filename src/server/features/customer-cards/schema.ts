import { integer, jsonb, pgTable } from 'drizzle-orm/pg-core';
import type { FormFields } from '#contracts/ticket-details.ts';
import { brands } from '../brands/schema.ts';

export const ticketForms = pgTable('ticket_forms', {
  brand_id: integer()
    .primaryKey()
    .references(() => brands.id, { onDelete: 'cascade' }),
  fields: jsonb().$type<FormFields>().notNull(),
});
