import { sql } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';

/** Everything that is wrong with the books, in words. It is one statement, so it is true of one moment. */
export async function auditLedger({ db }: Desk): Promise<string[]> {
  const { rows } = await db.execute<{ fault: string }>(sql`
    select 'Entry ' || id || ' does not balance.' as fault
      from ledger_entries left join ledger_postings on entry_id = id
      group by id having sum(change_l) is distinct from 0 or max(change_l) <> amount_l
    union all
    select account || ' holds ' || coalesce(balance_l, 0) || ', but its postings come to ' || coalesce(total, 0) || '.'
      from wallets full join (
        select account, sum(change_l) as total from ledger_postings where account like '%:%' group by account
      ) posted using (account)
      where coalesce(balance_l, 0) <> coalesce(total, 0)
    union all
    select 'Entry ' || id || ' paid for nothing.'
      from ledger_entries
      where kind in ('subscription', 'renewal') and not exists (select from purchases where entry_id = ledger_entries.id)
    union all
    select 'Entry ' || id || ' reverses no purchase of its amount.'
      from ledger_entries
      where kind = 'reversal'
        and not exists (select from purchases where reversal_id = ledger_entries.id and amount_paid_l = amount_l)`);
  return rows.map(({ fault }) => fault);
}
