import { and, count, eq, gte, isNull, sql, type SQL } from 'drizzle-orm';
import type { Desk } from '#server/platform/desk/desk.ts';
import { ratings } from '../ratings/schema.ts';
import type { Days } from './days.ts';
import { ticketFacts as facts } from './schema.ts';

/** One day's tickets, packed: a hundred thousand rows, or as many JSON values, would take too long to read. */
export interface PackedDay {
  /** Two 32-bit numbers a ticket: its agent or 0, and its seconds or -1. */
  numbers: Buffer;
  /** One line a ticket, in the same order, with a JSON list on it. */
  tags: string;
}

const COHORTS = {
  created: { at: facts.created_at, seconds: facts.response_seconds, agent: facts.responder_id },
  resolved: { at: facts.resolved_at, seconds: facts.resolution_seconds, agent: facts.resolver_id },
};

const countedFor = (brandId: number): SQL | undefined =>
  and(eq(facts.brand_id, brandId), sql`${facts.counts}`);

/**
 * The tickets that were created, or resolved, on each of these days. The medians are not left to the database,
 * which would sort the whole period again for each kind of them.
 */
export async function cohortOf(
  { db }: Desk,
  brandId: number,
  { bounds }: Days,
  kind: keyof typeof COHORTS,
): Promise<PackedDay[]> {
  const { at, seconds, agent } = COHORTS[kind];
  const times = (dates: Date[]): SQL =>
    sql`${sql.param(dates.map((date) => date.toISOString()))}::timestamptz[]`;
  const pair = sql`int8send((coalesce(${agent}, 0)::bigint << 32) | coalesce(${seconds}::bigint, 4294967295))`;
  const query = sql`
    select packed.*
    from unnest(${times(bounds.slice(0, -1))}, ${times(bounds.slice(1))}) with ordinality days (starts, ends, day),
    lateral (
      select encode(string_agg(${pair}, ''), 'base64') as numbers, string_agg(${facts.tags}, chr(10)) as tags
      from ${facts} where ${countedFor(brandId)} and ${at} >= starts and ${at} < ends
    ) packed
    order by day`;
  const { rows } = await db.execute<{ numbers: string | null; tags: string | null }>(query);
  return rows.map(({ numbers, tags }) => ({
    numbers: Buffer.from(numbers ?? '', 'base64'),
    tags: tags ?? '',
  }));
}

export function countBacklog({ db }: Desk, brandId: number): Promise<number> {
  return db.$count(facts, and(countedFor(brandId), isNull(facts.resolved_at)));
}

export interface StarCount {
  agent_id: number;
  stars: number;
  ratings: number;
}

export function countStars({ db }: Desk, brandId: number, { bounds }: Days): Promise<StarCount[]> {
  return db
    .select({ agent_id: ratings.agent_id, stars: ratings.rating, ratings: count() })
    .from(ratings)
    .where(and(eq(ratings.brand_id, brandId), gte(ratings.created_at, sql`${bounds[0]?.toISOString()}`)))
    .groupBy(ratings.agent_id, ratings.rating);
}
