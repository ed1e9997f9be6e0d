import { and, desc, eq, ilike, inArray, notInArray, or, sql, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import type { historyQuery, transaction } from '#contracts/billing/wallet/routes.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { ledgerEntries, ledgerPostings, type EntryRow, type Wallet } from './schema.ts';

type Query = z.output<typeof historyQuery>;
type Transaction = z.output<typeof transaction>;

const TRANSFERS = ['personal_to_brand', 'brand_to_personal'] as const;

function matching({ search, type, status }: Query): SQL | undefined {
  if (status && status !== 'all' && status !== 'completed') return sql`false`;
  const pattern = `%${search.replace(/[\\%_]/g, '\\$&')}%`;
  const asAmount = search.replace(/^L\$\s*|,/gi, '');
  return and(
    type === 'transfer' ? inArray(ledgerEntries.kind, TRANSFERS) : undefined,
    type === 'payment' ? notInArray(ledgerEntries.kind, [...TRANSFERS]) : undefined,
    or(
      ilike(ledgerEntries.description, pattern),
      ilike(ledgerEntries.brand_name, pattern),
      sql`${ledgerEntries.amount_l}::text = ${asAmount}`,
    ),
  );
}

function transactionRecord(entry: EntryRow, change_l: number | null): Transaction {
  const { kind } = entry;
  const common = { ...entry, change_l: change_l ?? 0, status: 'completed' } as const;
  return kind === 'personal_to_brand' || kind === 'brand_to_personal'
    ? { ...common, transaction_type: 'transfer', transfer_type: kind, payment_type: null }
    : { ...common, transaction_type: 'payment', transfer_type: null, payment_type: kind };
}

/** The entries that touched any of these wallets, each with what it did to `own`. */
export async function historyOf(
  { db }: Desk,
  own: Wallet,
  others: Wallet[],
  query: Query,
): Promise<{ transactions: Transaction[]; total: number }> {
  const touched = db
    .select({ id: ledgerPostings.entry_id })
    .from(ledgerPostings)
    .where(inArray(ledgerPostings.account, [own, ...others]));
  const which = and(inArray(ledgerEntries.id, touched), matching(query));
  const rows = await db
    .select({ entry: ledgerEntries, change_l: ledgerPostings.change_l })
    .from(ledgerEntries)
    .leftJoin(
      ledgerPostings,
      and(eq(ledgerPostings.entry_id, ledgerEntries.id), eq(ledgerPostings.account, own)),
    )
    .where(which)
    .orderBy(desc(ledgerEntries.id))
    .limit(query.limit)
    .offset(query.offset);
  return {
    transactions: rows.map(({ entry, change_l }) => transactionRecord(entry, change_l)),
    total: await db.$count(ledgerEntries, which),
  };
}
