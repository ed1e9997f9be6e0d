import { inArray, sql, type SQL } from 'drizzle-orm';
import { wordsOf } from '#contracts/platform/words.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { tickets } from '../tickets/schema.ts';
import { numberWord, termOf } from './indexing.ts';
import { ticketWords } from './schema.ts';

/** `12`, `#12`, or with the brand's number in front, `3-12`. */
const TICKET_NUMBER = /^#?(?:(\d+)-)?(\d+)$/;

function queryOf(brandId: number, search: string): string {
  const [isNumber, brand = String(brandId), ticket = ''] = TICKET_NUMBER.exec(search) ?? [];
  // Someone who types #12 does not mean 120.
  const ending = isNumber && search !== ticket ? '' : ':*';
  const words = wordsOf(search)
    .map((word) => termOf(brandId, word) + ending)
    .join(' & ');
  return isNumber && Number(brand) === brandId
    ? `${termOf(brandId, numberWord(Number(ticket)))} | (${words})`
    : words;
}

/** The words of tickets in which every word of the search begins some word, or that have this number. */
export function matching(brandId: number, search: string): SQL {
  const query = queryOf(brandId, search);
  return query ? sql`${ticketWords.words} @@ ${query}::tsquery` : sql`false`;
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
