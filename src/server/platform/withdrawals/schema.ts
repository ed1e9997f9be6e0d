import { integer, jsonb, pgTable, text, uuid } from 'drizzle-orm/pg-core';
import { moment } from '../database/columns.ts';

/** Rights and data that were taken away, which a restore from an earlier backup must not bring back. */
export const withdrawals = pgTable('withdrawals', {
  /** What it is about. A later entry replaces an earlier one about the same thing. */
  subject: text().primaryKey(),
  /** New in each entry, so that a restore can tell which of them its backup already had. */
  id: uuid().notNull(),
  kind: text().notNull(),
  values: jsonb().notNull(),
  /** Their order. */
  serial: integer().generatedByDefaultAsIdentity(),
  /** Set where what was withdrawn would have ended by then anyway. */
  expires_at: moment(),
});
export type WithdrawalRow = typeof withdrawals.$inferSelect;
