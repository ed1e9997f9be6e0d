import { sql, type SQL } from 'drizzle-orm';
import { theRow, type Database } from '#server/platform/database/engine.ts';
import { prepared, type Placeholders, type Statement } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { tickets } from '../tickets/schema.ts';
import { ticketWords } from './schema.ts';

// The planner joins words to tickets badly when nothing else narrows the search: it hashes every ticket, or walks
// them all by date. A subquery that yields one value is never made into a join, so these plans are fixed.

/** Matches that are read beyond those to be counted, as some will be archived or in the trash. */
const SPARE = 1.25;
/** From this share of the tickets, it is quicker to test each recent one than to gather every match. */
const DENSE = 1 / 120;
/** How many recent tickets are tried, either way, before giving up and sorting every match. */
const TESTED = 12_000;
const COMPARED = 100_000;

const LATEST_FIRST = sql`updated_at desc, id desc`;

export interface Search {
  brandId: number;
  /** The condition on `ticket_words`. */
  matches: SQL;
  /** The condition on `tickets`. */
  which: SQL | undefined;
  /** Whether `which` leaves all but the brand's archive and trash, and `order` is the latest first. */
  isBroad: boolean;
  order: SQL;
  limit: number;
  offset: number;
  /** Where counting stops. */
  upTo: number;
}

export interface Found {
  ids: number[];
  found: number;
}

/** `ids` is the page, if every match was counted. */
type Counted = { ids: number[] | null; found: number };

/** Spelled as in the index `tickets_put_away`, which answers it without reading the ticket. */
const IS_LISTED = sql`(select true from ${tickets} where id = tried.id and status in ('archived', 'trash')) is null`;

const holding = ({ matches }: Search): SQL =>
  sql`select ticket_id as id from ${ticketWords} where ${matches}`;

const joined = (search: Search): SQL =>
  sql`select id from ${tickets} where id in (${holding(search)}) and ${search.which}`;

const pageOf = ({ limit, offset }: Record<'limit' | 'offset', number | SQL>): SQL =>
  sql`limit ${limit} offset ${offset}`;

async function idsOf({ db }: Desk, select: SQL): Promise<number[]> {
  return theRow((await db.execute<{ ids: number[] }>(sql`select array(${select}) as ids`)).rows).ids;
}

/** `matches` has an `id`. */
function counting(db: Database, matches: SQL, upTo: number | SQL, paging: SQL): Statement<Counted[]> {
  const page = sql`array(select id from ${tickets} where id = any(counted.ids) ${paging})`;
  return db
    .select({
      found: sql<number>`found`,
      ids: sql<number[] | null>`case when found < ${upTo} then ${page} end`,
    })
    .from(sql`(select array_agg(id) as ids, count(*) as found from (${matches}) matches) counted`);
}

async function countAll({ db }: Desk, search: Search): Promise<Counted> {
  const { upTo, order } = search;
  return theRow(
    await counting(db, sql`${joined(search)} limit ${upTo}`, upTo, sql`order by ${order} ${pageOf(search)}`),
  );
}

const countListed = prepared(
  ($: Placeholders<Pick<Search, 'upTo' | 'limit' | 'offset'> & { ids: number[] }>, db) =>
    counting(
      db,
      sql`select id from unnest(${$.ids}::integer[]) tried (id) where ${IS_LISTED}`,
      $.upTo,
      sql`order by ${LATEST_FIRST} ${pageOf($)}`,
    ),
);

/** The share of tickets that match, judged from the middle half of the first matches in the table. */
function densityOf(ids: number[]): number {
  const sorted = Int32Array.from(ids).sort();
  const quarter = ids.length >> 2;
  return (2 * quarter) / ((sorted[3 * quarter] ?? 0) - (sorted[quarter] ?? 0));
}

function amongRecent(desk: Desk, search: Search, density: number): Promise<number[]> {
  const { brandId, matches } = search;
  const [most, isMatch] =
    density >= DENSE
      ? [TESTED, sql`(select ${matches} from ${ticketWords} where ticket_id = tried.id)`]
      : [COMPARED, sql`(tried.id in (${holding(search)})) is true`];
  // An index alone answers this.
  const recent = sql`select id, updated_at from ${tickets} where brand_id = ${brandId} order by ${LATEST_FIRST} limit ${most}`;
  return idsOf(
    desk,
    sql`select id from (${recent}) tried where case when ${isMatch} then ${IS_LISTED} end order by ${LATEST_FIRST} ${pageOf(search)}`,
  );
}

async function findBroad(desk: Desk, search: Search): Promise<Counted> {
  const room = Math.ceil(search.upTo * SPARE);
  // With a plain limit on the words alone, the planner skips the index for a common word, which is far quicker.
  const ids = await idsOf(desk, sql`${holding(search)} limit ${room}`);
  let counted = theRow(await countListed(desk, { ...search, ids }));
  if (ids.length === room && counted.found < search.upTo) counted = await countAll(desk, search);
  if (counted.ids) return counted;
  const recent = await amongRecent(desk, search, densityOf(ids));
  return recent.length === search.limit ? { ...counted, ids: recent } : counted;
}

/** A page of the matching tickets' ids, and how many there are. It may count past `upTo`. */
export async function findPage(desk: Desk, search: Search): Promise<Found> {
  const { ids, found } = await (search.isBroad ? findBroad : countAll)(desk, search);
  return {
    ids: ids ?? (await idsOf(desk, sql`${joined(search)} order by ${search.order} ${pageOf(search)}`)),
    found,
  };
}
