import { sql, type SQL } from 'drizzle-orm';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk.ts';
import { tickets } from '../tickets/schema.ts';
import { ticketWords } from './schema.ts';

// The planner joins words to tickets badly when nothing else narrows the search: it hashes every ticket, or walks
// them all by date. A subquery that yields one value is never made into a join, so these plans are fixed.

/** From this share of the tickets, it is quicker to test each recent one than to gather every match. */
const DENSE = 1 / 120;
/** How many recent tickets are tried, either way, before giving up and sorting every match. */
const TESTED = 12_000;
const COMPARED = 100_000;

export interface Search {
  /** The condition on `ticket_words`. */
  matches: SQL;
  /** The condition on `tickets`. */
  which: SQL | undefined;
  /** Whether `which` leaves most of the brand's tickets, and `order` is the latest first. */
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

async function first<Row extends Record<string, unknown>>({ db }: Desk, statement: SQL): Promise<Row> {
  return theRow((await db.execute(statement)).rows) as Row;
}

const idsOf = async (desk: Desk, select: SQL): Promise<number[]> =>
  (await first<{ ids: number[] }>(desk, sql`select array(${select}) as ids`)).ids;

/** A page of the matching tickets' ids, and how many there are. */
export async function findPage(desk: Desk, search: Search): Promise<Found> {
  const { matches, which, isBroad, order, limit, offset, upTo } = search;
  const page = sql`limit ${limit} offset ${offset}`;
  const holding = sql`select ticket_id from ${ticketWords} where ${matches}`;
  const joined = sql`select id from ${tickets} where id in (${holding}) and ${which}`;
  const hits = isBroad ? sql`${holding} and (select ${which} from ${tickets} where id = ticket_id)` : joined;

  const { ids, found, span } = await first<{ ids: number[] | null; found: number; span: number }>(
    desk,
    sql`select found, span,
          case when found < ${upTo} then array(select id from ${tickets} where id = any(ids) order by ${order} ${page}) end as ids
        from (select array_agg(id) as ids, count(*) as found, max(id) - min(id) as span from (${hits} limit ${upTo}) hits (id)) counted`,
  );
  if (ids) return { ids, found };

  if (isBroad) {
    const [tried, isMatch] =
      found / span >= DENSE
        ? [TESTED, sql`(select ${matches} from ${ticketWords} where ticket_id = recent.id)`]
        : [COMPARED, sql`(recent.id in (${holding})) is true`];
    const recent = sql`select id, updated_at from ${tickets} where ${which} order by ${order} limit ${tried}`;
    const latest = await idsOf(
      desk,
      sql`select id from (${recent}) recent where ${isMatch} order by updated_at desc, id desc ${page}`,
    );
    if (latest.length === limit) return { ids: latest, found };
  }
  return { ids: await idsOf(desk, sql`${joined} order by ${order} ${page}`), found };
}
