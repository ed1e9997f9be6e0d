import { eq, inArray, sql, type SQL } from 'drizzle-orm';
import { wordsOf } from '#contracts/words.ts';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk.ts';
import { tickets } from '../tickets/schema.ts';
import { numberWord, quoted } from './indexing.ts';
import { ticketWords } from './schema.ts';

/** `12`, `#12`, or with the brand's number in front, `3-12`. */
const TICKET_NUMBER = /^#?(?:(\d+)-)?(\d+)$/;

function queryOf(brandId: number, search: string): string {
  const [isNumber, brand = String(brandId), ticket = ''] = TICKET_NUMBER.exec(search) ?? [];
  // Someone who types #12 does not mean 120.
  const ending = isNumber && search !== ticket ? '' : ':*';
  const words = wordsOf(search)
    .map((word) => quoted(word) + ending)
    .join(' & ');
  return isNumber && Number(brand) === brandId ? `${quoted(numberWord(Number(ticket)))} | (${words})` : words;
}

/** The words of tickets in which every word of the search begins some word, or that have this number. */
function matching(brandId: number, search: string): SQL {
  const query = queryOf(brandId, search);
  return query
    ? sql`${eq(ticketWords.brand_id, brandId)} and ${ticketWords.words} @@ ${query}::tsquery`
    : sql`false`;
}

/** Up to this many matches are looked up by id. */
const FEW = 1000;

/** The search as a condition on `tickets`. */
export async function matchesSearch({ db }: Desk, brandId: number, search: string): Promise<SQL> {
  const matches = matching(brandId, search);
  const id = { id: ticketWords.ticket_id };

  // The planner takes a rare word for a common one, and then walks every ticket by date to fill a page.
  const first = await db
    .select(id)
    .from(ticketWords)
    .where(matches)
    .limit(FEW + 1);
  if (first.length > FEW) return inArray(tickets.id, db.select(id).from(ticketWords).where(matches));
  return sql`${tickets.id} = any(${sql.param(first.map((row) => row.id))}::integer[])`;
}

interface Page {
  /** The other conditions on `tickets`. */
  which: SQL | undefined;
  /** The order, limit and offset. */
  slice: SQL;
  /** Where counting stops. */
  upTo: number;
}

/** A page of the matching tickets' ids, and how many there are. */
export async function searchTickets(
  { db }: Desk,
  brandId: number,
  search: string,
  { which, slice, upTo }: Page,
): Promise<{ ids: number[]; found: number }> {
  const matches = matching(brandId, search);
  const joined = sql`${ticketWords} join ${tickets} on tickets.id = ticket_id where ${matches} and ${which}`;
  const { rows } = await db.execute<{ ids: number[]; found: number }>(sql`
    with first as materialized (select array(select tickets.id from ${joined} limit ${upTo}) as ids)
    select cardinality(ids) as found,
      case when cardinality(ids) < ${upTo} then array(select id from ${tickets} where id = any(ids) ${slice})
      else array(select tickets.id from ${joined} ${slice}) end as ids
    from first`);
  return theRow(rows);
}
