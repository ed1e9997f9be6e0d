import { sql } from 'drizzle-orm';
import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { customers } from '#server/support/customers/schema.ts';
import { brands } from '../brand/schema.ts';
import type { AuditAction } from './catalogue.ts';

export const auditEntries = pgTable(
  'audit_entries',
  {
    id: identity(),
    brand_id: integer()
      .notNull()
      .references(() => brands.id, { onDelete: 'cascade' }),
    action: text().$type<AuditAction>().notNull(),
    /** Null when the desk acted by itself. */
    actor_id: integer().references(() => users.id),
    actor_name: text(),
    api_key_name: text(),
    /** The customer whom `values` name. */
    customer_id: integer().references(() => customers.id, { onDelete: 'set null' }),
    values: jsonb().$type<object>().notNull(),

    created_at: moment().notNull(),
  },
  (table) => [
    index().on(table.brand_id, table.created_at, table.id),
    index('audit_entries_by_customer')
      .on(table.customer_id)
      .where(sql`${table.customer_id} is not null`),
  ],
);
