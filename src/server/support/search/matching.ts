import { and, desc, eq, inArray, sql, type SQL } from 'drizzle-orm';
import { plainForm, wordsOf } from '#contracts/platform/words.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { customers } from '../customers/schema.ts';
import { tickets } from '../tickets/schema.ts';
import { numberWord, termOf } from './indexing.ts';
import { ticketWords } from './schema.ts';

/** `12`, `#12`, or with the brand's number in front, `3-12`. */
const TICKET_NUMBER = /^#?(?:(\d+)-)?(\d+)$/;

const UUID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/;

/** A name with the last name Resident, or the start of that. Customers are stored without it. */
const RESIDENT = /(?<![\w-])([\w-]{1,31})(?:\.|\s+)res(?:i(?:d(?:e(?:nt?)?)?)?)?(?!\w)/;

/** Of one customer, the latest first. */
const MAX_TICKETS = 1000;

const allWords = (brandId: number, text: string, ending = ':*'): string =>
  wordsOf(text)
    .map((word) => termOf(brandId, word) + ending)
    .join(' & ');

/** The tickets of a customer whom the search names in a way that the index does not hold, with the rest of its words. */
async function customerQuery({ db }: Desk, brandId: number, search: string): Promise<string> {
  const [named, name] = UUID.exec(search) ?? RESIDENT.exec(search) ?? [];
  if (!named) return '';
  const isNamed = name ? eq(sql`lower(${customers.avatar_name})`, name) : eq(customers.avatar_uuid, named);
  const theirs = await db
    .select({ id: tickets.id })
    .from(customers)
    .innerJoin(tickets, eq(tickets.customer_id, customers.id))
    .where(and(eq(customers.brand_id, brandId), isNamed))
    .orderBy(desc(tickets.id))
    .limit(MAX_TICKETS);
  if (theirs.length === 0) return '';
  const numbers = theirs.map(({ id }) => termOf(brandId, numberWord(id))).join(' | ');
  return [`(${numbers})`, allWords(brandId, search.replace(named, ' '))].filter(Boolean).join(' & ');
}

/** A `tsquery` for the tickets in which every word of the search begins some word, or that it names by number or customer. */
export async function wordQuery(desk: Desk, brandId: number, typed: string): Promise<string> {
  const search = plainForm(typed).trim().toLowerCase();
  const [isNumber, brand = String(brandId), ticket = ''] = TICKET_NUMBER.exec(search) ?? [];
  return [
    isNumber && Number(brand) === brandId && termOf(brandId, numberWord(Number(ticket))),
    // Someone who types #12 does not mean 120.
    allWords(brandId, typed, isNumber && search !== ticket ? '' : ':*'),
    await customerQuery(desk, brandId, search),
  ]
    .filter(Boolean)
    .join(' | ');
}

export const holds = (query: string | SQL): SQL =>
  query ? sql`${ticketWords.words} @@ ${query}::tsquery` : sql`false`;

/** Up to this many matches are looked up by id. */
const FEW = 1000;

/** The search as a condition on `tickets`. */
export async function matchesSearch(desk: Desk, brandId: number, search: string): Promise<SQL> {
  const { db } = desk;
  const matches = holds(await wordQuery(desk, brandId, search));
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
