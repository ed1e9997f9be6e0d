import { and, count, eq, gte, isNull, lt, sql, type Column, type SQL, type SQLWrapper } from 'drizzle-orm';
import { theRow } from '#server/platform/database/engine.ts';
import type { Desk } from '#server/platform/desk.ts';
import { ratings } from '../ratings/schema.ts';
import type { Days } from './days.ts';
import { ticketFacts as facts } from './schema.ts';

/** Tickets in columns: the same place in each list is the same ticket. */
export interface Cohort {
  day: number[];
  seconds: (number | null)[];
  agent: (number | null)[];
  tags: string[][];
}

const COHORTS = {
  created: { at: facts.created_at, seconds: facts.response_seconds, agent: facts.responder_id },
  resolved: { at: facts.resolved_at, seconds: facts.resolution_seconds, agent: facts.resolver_id },
};

const countedFor = (brandId: number): SQL | undefined =>
  and(eq(facts.brand_id, brandId), sql`${facts.counts}`);

function within(time: Column, { bounds }: Days): SQL | undefined {
  return and(gte(time, bounds[0]), lt(time, bounds.at(-1)));
}

const listOf = <T>(value: SQLWrapper): SQL<T[]> => sql`coalesce(array_to_json(array_agg(${value})), '[]')`;

/**
 * The tickets that were created, or resolved, on these days. They come unsorted and in one row, because the
 * database would sort them all again for each of the eight kinds of median.
 */
export async function cohortOf(
  { db }: Desk,
  brandId: number,
  days: Days,
  kind: keyof typeof COHORTS,
): Promise<Cohort> {
  const { at, seconds, agent } = COHORTS[kind];
  const bounds = sql.param(days.bounds.map((bound) => bound.toISOString()));
  return theRow(
    await db
      .select({
        day: listOf<number>(sql`width_bucket(${at}, ${bounds}::timestamptz[]) - 1`),
        seconds: listOf<number | null>(seconds),
        agent: listOf<number | null>(agent),
        tags: sql`concat('[', string_agg(${facts.tags}::text, ','), ']')`.mapWith(
          (text: string) => JSON.parse(text) as string[][],
        ),
      })
      .from(facts)
      .where(and(countedFor(brandId), within(at, days))),
  );
}

export function countBacklog({ db }: Desk, brandId: number): Promise<number> {
  return db.$count(facts, and(countedFor(brandId), isNull(facts.resolved_at)));
}

export interface StarCount {
  agent_id: number;
  stars: number;
  ratings: number;
}

export function countStars({ db }: Desk, brandId: number, days: Days): Promise<StarCount[]> {
  return db
    .select({ agent_id: ratings.agent_id, stars: ratings.rating, ratings: count() })
    .from(ratings)
    .where(and(eq(ratings.brand_id, brandId), within(ratings.created_at, days)))
    .groupBy(ratings.agent_id, ratings.rating);
}
