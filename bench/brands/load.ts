import type { Desk } from '#server/platform/desk/desk.ts';
import { createTeam, TABLES, type Team } from '../desk/load.ts';
import type { Numbering } from '../desk/operations.ts';
import { withoutIndexes, type Query } from '../tables.ts';
import { AGENTS } from '../workload.ts';

/** Above every id of the first brand. */
const FIRST_ID = 100_000;

export interface Copy extends Team {
  numbering: Numbering;
}

/** What differs from the first brand's rows, where `source` is one of those and `k` counts the copies from 1. */
function changesFor(copies: number): Record<string, Record<string, string>> {
  const copied = (id: string): string => `${FIRST_ID} + source.${id} * ${copies} + k - 1`;
  const agent = (column: string): string => `source.${column} + k * ${AGENTS}`;
  const ofThread = { id: copied('id'), ticket_id: copied('ticket_id'), user_id: agent('user_id') };
  return {
    customers: { id: copied('id'), brand_id: 'k + 1' },
    tickets: {
      id: copied('id'),
      brand_id: 'k + 1',
      customer_id: copied('customer_id'),
      assigned_to: agent('assigned_to'),
      answered_by: agent('answered_by'),
    },
    replies: ofThread,
    ticket_activity: ofThread,
    ticket_words: {
      ticket_id: copied('ticket_id'),
      words: `replace(source.words::text, '''1:', '''' || k + 1 || ':')`,
    },
  };
}

/** Copies the only brand of a desk. The brands' rows alternate in each table, as they would. */
export async function copyBrand(desk: Desk, query: Query, copies: number): Promise<Copy[]> {
  const made: Copy[] = [];
  for (let k = 0; k < copies; k++) {
    const numbering: Numbering = {
      idOf: (number) => FIRST_ID + number * copies + k,
      numberOf: (id) => (id - FIRST_ID - k) / copies,
    };
    made.push({ ...(await createTeam(desk)), numbering });
  }
  await query('delete from customers where id not in (select customer_id from tickets)');
  await query('set session_replication_role = replica');
  await withoutIndexes(query, TABLES, async () => {
    for (const [table, changes] of Object.entries(changesFor(copies))) {
      const pairs = Object.entries(changes).map(([column, value]) => `'${column}', ${value}`);
      await query(`insert into ${table} select copy.* from ${table} source, lateral (
        select made.* from generate_series(1, ${copies}) k,
          jsonb_populate_record(source, jsonb_build_object(${pairs.join()})) made offset 0) copy`);
      if (changes.id)
        await query(`select setval(pg_get_serial_sequence('${table}', 'id'), max(id)) from ${table}`);
    }
  });
  await query('analyze');
  await query('select recount_tickets(), rebuild_ticket_facts()');
  await query('set session_replication_role = origin');
  await query('vacuum analyze');
  await query('checkpoint');
  return made;
}
