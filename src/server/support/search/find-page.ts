import { sql, type SQL } from 'drizzle-orm';
import { theRow } from '#server/platform/database/engine.ts';
import { prepared, preparedByShape, type Placeholders } from '#server/platform/database/prepared.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { tickets } from '../tickets/schema.ts';
import { holds } from './matching.ts';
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
/** Spelled as in the index `tickets_put_away`, which answers it without reading a ticket. */
const IS_PUT_AWAY = sql`status in ('archived', 'trash')`;

export interface Search {
  brandId: number;
  /** From `wordQuery`. */
  query: string;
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

type Paging = Record<'limit' | 'offset' | 'upTo', number | SQL>;
type Values = Pick<Search, 'brandId' | 'query' | keyof Paging>;

const holding = (query: string | SQL): SQL =>
  sql`select ticket_id as id from ${ticketWords} where ${holds(query)}`;

const joined = ({ query, which }: Search): SQL =>
  sql`select id from ${tickets} where id in (${holding(query)}) and ${which}`;

const pageBy = (order: SQL, { limit, offset }: Paging): SQL =>
  sql`order by ${order} limit ${limit} offset ${offset}`;

/** The columns of `Counted`, from a row that has every match in `matches`. */
const counted = (order: SQL, paging: Paging): { found: SQL<number>; ids: SQL<number[] | null> } => ({
  found: sql`cardinality(matches)`,
  ids: sql`case when cardinality(matches) < ${paging.upTo}
    then array(select id from ${tickets} where id = any(matches) ${pageBy(order, paging)}) end`,
});

async function countAll({ db }: Desk, search: Search): Promise<Counted> {
  const all = sql`(select array(${joined(search)} limit ${search.upTo}) as matches offset 0) found`;
  return theRow(await db.select(counted(search.order, search)).from(all));
}

/** The function `first_matches` is in the migration of that name. */
const countFirst = prepared(($: Placeholders<Values & { room: number }>, db) =>
  db.select({
    ...counted(LATEST_FIRST, $),
    isFull: sql<boolean>`cardinality(tried) = ${$.room}`,
    // The share of tickets that match, judged from the middle half of these.
    density: sql<number>`(select count(*) / 2.0 / greatest(1,
      percentile_disc(0.75) within group (order by id) - percentile_disc(0.25) within group (order by id))
      from unnest(tried) id)::float8`,
  }).from(sql`first_matches(${$.query}::tsquery, ${$.room}) tried, lateral (select array(
      select id from unnest(tried) id
      where id not in (select id from ${tickets} where id = any(tried) and ${IS_PUT_AWAY})) as matches offset 0) listed`),
);

const amongRecent = preparedByShape((isDense: boolean, $: Placeholders<Values>, db) => {
  const [most, isMatch] = isDense
    ? [TESTED, sql`(select ${holds($.query)} from ${ticketWords} where ticket_id = tried.id)`]
    : [COMPARED, sql`(tried.id in (${holding($.query)})) is true`];
  // An index alone answers this.
  const recent = sql`select id, updated_at from ${tickets} where brand_id = ${$.brandId}
    order by ${LATEST_FIRST} limit ${sql.raw(String(most))}`;
  const isListed = sql`(select true from ${tickets} where id = tried.id and ${IS_PUT_AWAY}) is null`;
  return db
    .select({ id: sql<number>`id` })
    .from(sql`(${recent}) tried`)
    .where(sql`case when ${isMatch} then ${isListed} end`)
    .orderBy(LATEST_FIRST)
    .limit($.limit)
    .offset($.offset);
});

async function findBroad(desk: Desk, search: Search): Promise<Counted> {
  const first = theRow(await countFirst(desk, { ...search, room: Math.ceil(search.upTo * SPARE) }));
  const { ids, found } = first.isFull && first.found < search.upTo ? await countAll(desk, search) : first;
  if (ids) return { ids, found };
  const recent = await amongRecent(first.density >= DENSE)(desk, search);
  return { ids: recent.length === search.limit ? recent.map(({ id }) => id) : null, found };
}

async function sortAll({ db }: Desk, search: Search): Promise<number[]> {
  const { rows } = await db.execute<{ id: number }>(sql`${joined(search)} ${pageBy(search.order, search)}`);
  return rows.map(({ id }) => id);
}

/** A page of the matching tickets' ids, and how many there are. It may count past `upTo`. */
export async function findPage(desk: Desk, search: Search): Promise<Found> {
  if (!search.query) return { ids: [], found: 0 };
  const { ids, found } = await (search.isBroad ? findBroad : countAll)(desk, search);
  return { ids: ids ?? (await sortAll(desk, search)), found };
}
