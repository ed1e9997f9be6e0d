import { sql } from 'drizzle-orm';
import { bigint, check, index, integer, pgTable, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { ENTRY_KINDS } from '#contracts/billing/terms.ts';
import { devices } from '#server/grid/devices/schema.ts';
import { users } from '#server/identity/auth/schema.ts';
import { identity, moment } from '#server/platform/database/columns.ts';

export type Wallet = `avatar:${string}` | `brand:${number}`;
/** The desk's own accounts are where L$ come from and go to. They have no row in `wallets`. */
export type Account = Wallet | 'terminal' | 'sales' | 'adjustments' | 'repayments';

/** The sum of each wallet's postings, kept so that the database can refuse an overdraft. */
export const wallets = pgTable(
  'wallets',
  {
    account: text().$type<Wallet>().primaryKey(),
    balance_l: bigint({ mode: 'number' }).notNull(),
  },
  (table) => [check('wallets_never_negative', sql`${table.balance_l} >= 0`)],
);

/** Entries and their postings are never changed or deleted. */
export const ledgerEntries = pgTable(
  'ledger_entries',
  {
    id: identity(),
    kind: text({ enum: ENTRY_KINDS }).notNull(),
    amount_l: bigint({ mode: 'number' }).notNull(),
    description: text().notNull(),
    /** As it was then. */
    brand_name: text(),
    actor_id: integer().references(() => users.id),
    /** The terminal's id for a top-up. */
    payment_id: uuid().unique(),
    created_at: moment().notNull(),
  },
  (table) => [check('ledger_entries_move_something', sql`${table.amount_l} > 0`)],
);
export type EntryRow = typeof ledgerEntries.$inferSelect;

export const ledgerPostings = pgTable(
  'ledger_postings',
  {
    entry_id: integer()
      .notNull()
      .references(() => ledgerEntries.id),
    account: text().$type<Account>().notNull(),
    change_l: bigint({ mode: 'number' }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.entry_id, table.account] }),
    index().on(table.account, table.entry_id),
  ],
);

/** A terminal numbers its payments from 0. The desk has heard all of those below `heard`. */
export const terminalMarks = pgTable('terminal_marks', {
  device_id: integer()
    .primaryKey()
    .references(() => devices.id, { onDelete: 'cascade' }),
  heard: integer().notNull(),
  /** Those below this were reported before it paired, perhaps to another desk. */
  inherited: integer().notNull().default(0),
});
