import { index, integer, jsonb, pgTable, text } from 'drizzle-orm/pg-core';
import type { AuditAction, AuditChange } from '#contracts/brands/audit-log/actions.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';
import { brands } from '../brand/schema.ts';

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
    summary: text().notNull(),
    changes: jsonb().$type<AuditChange[]>().notNull(),
    created_at: moment().notNull(),
  },
  (table) => [index().on(table.brand_id, table.created_at, table.id)],
);
