import { sql, type SQL } from 'drizzle-orm';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk.ts';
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

export interface Search {
  brandId: number;
  /** The condition on `ticket_words`. */
  matches: SQL;
  /** The condition on `tickets`. */
  which: SQL | undefined;
  /** Whether `which` leaves all but the brand's archive and trash, and `order` is the latest first. */
  isBroad: boolean;
  order: SQL;
  page: SQL;
  limit: number;
  /** Where counting stops. */
  upTo: number;
}

export interface Found {
  ids: number[];
  found: number;
}

/** `ids` is the page, if every match was counted. The middle half of those read lie within `span` ids. */
type Counted = { ids: number[] | null; found: number; span: number; read: number };

const holding = ({ matches }: Search): SQL =>
  sql`select ticket_id as id from ${ticketWords} where ${matches}`;

const joined = (search: Search): SQL =>
  sql`select id from ${tickets} where id in (${holding(search)}) and ${search.which}`;

/** `candidates` has an `id`, and `passes` says whether it counts. */
async function count({ db }: Desk, { order, page, upTo }: Search, candidates: SQL): Promise<Counted> {
  const { rows } = await db.execute<Counted>(sql`
    select found, span, read,
      case when found < ${upTo} then array(select id from ${tickets} where id = any(ids) order by ${order} ${page}) end as ids
    from (
      select array_agg(id) filter (where passes) as ids, count(*) filter (where passes) as found,
        percentile_disc(0.75) within group (order by id) - percentile_disc(0.25) within group (order by id) as span,
        count(*) as read
      from (${candidates}) candidates
    ) counted`);
  return theRow(rows);
}

const countAll = (desk: Desk, search: Search): Promise<Counted> =>
  count(desk, search, sql`select id, true as passes from (${joined(search)} limit ${search.upTo}) joined`);

/** Spelled as in the index `tickets_put_away`, which answers it without reading the ticket. */
const IS_LISTED = sql`(select true from ${tickets} where id = tried.id and status in ('archived', 'trash')) is null`;

/** With a plain limit on the words alone, the planner skips the index for a common word, which is far quicker. */
async function countBroad(desk: Desk, search: Search): Promise<Counted> {
  const room = Math.ceil(search.upTo * SPARE);
  const counted = await count(
    desk,
    search,
    sql`select id, ${IS_LISTED} as passes from (${holding(search)} limit ${room}) tried offset 0`,
  );
  return counted.read === room && counted.found < search.upTo ? countAll(desk, search) : counted;
}

async function idsOf({ db }: Desk, select: SQL): Promise<number[]> {
  return theRow((await db.execute<{ ids: number[] }>(sql`select array(${select}) as ids`)).rows).ids;
}

function amongRecent(desk: Desk, search: Search, density: number): Promise<number[]> {
  const { brandId, matches, order, page } = search;
  const [most, isMatch] =
    density >= DENSE
      ? [TESTED, sql`(select ${matches} from ${ticketWords} where ticket_id = tried.id)`]
      : [COMPARED, sql`(tried.id in (${holding(search)})) is true`];
  // An index alone answers this.
  const recent = sql`select id, updated_at from ${tickets} where brand_id = ${brandId} order by ${order} limit ${most}`;
  return idsOf(
    desk,
    sql`select id from (${recent}) tried where case when ${isMatch} then ${IS_LISTED} end order by updated_at desc, id desc ${page}`,
  );
}

/** A page of the matching tickets' ids, and how many there are. It may count past `upTo`. */
export async function findPage(desk: Desk, search: Search): Promise<Found> {
  const { ids, found, span, read } = await (search.isBroad ? countBroad : countAll)(desk, search);
  if (ids) return { ids, found };
  const recent = search.isBroad ? await amongRecent(desk, search, read / 2 / span) : [];
  if (recent.length === search.limit) return { ids: recent, found };
  return { ids: await idsOf(desk, sql`${joined(search)} order by ${search.order} ${search.page}`), found };
}
