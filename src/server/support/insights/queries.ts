import { and, count, eq, gte, isNotNull, isNull, lt, notInArray, sql, type SQL } from 'drizzle-orm';
import { HOURS_IN_WEEK } from '#contracts/support/insights/periods.ts';
import { arrayOf } from '#server/platform/database/arrays.ts';
import type { Desk } from '#server/platform/desk/desk.ts';
import { ratings } from '../ratings/schema.ts';
import { tickets } from '../tickets/schema.ts';
import { countedRows } from './counted.ts';
import type { Days } from './days.ts';
import { pastFacts, ticketFacts as facts } from './schema.ts';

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

const times = (dates: Date[]): SQL =>
  arrayOf(
    'timestamptz',
    dates.map((date) => date.toISOString()),
  );

const daysAsRows = (bounds: Date[]): SQL =>
  sql`unnest(${times(bounds.slice(0, -1))}, ${times(bounds.slice(1))}) with ordinality days (starts, ends, day)`;

const pastOf = (brandId: number): SQL => sql`${pastFacts} join ${tickets} on tickets.id = past_facts.ticket_id
    where past_facts.brand_id = ${brandId} and tickets.status <> 'trash'`;

/** What each day's reopenings added to the backlog and its merges took away, of what earlier days had counted. */
export async function backlogShifts({ db }: Desk, brandId: number, { bounds }: Days): Promise<number[]> {
  const { rows } = await db.execute<{ shift: number }>(sql`
    select (
      select coalesce(sum(case kind when 'resolved' then 1 else -1 end), 0)::integer
      from ${pastOf(brandId)} and until >= starts and until < ends and at < starts
    ) as shift
    from ${daysAsRows(bounds)} order by day`);
  return rows.map(({ shift }) => shift);
}

/**
 * The tickets that were created, or resolved, on each of these days, and still counted as that when it ended.
 * The medians are not left to the database,
 * which would sort the whole period again for each kind of them.
 */
export async function cohortOf(
  { db }: Desk,
  brandId: number,
  { bounds }: Days,
  kind: keyof typeof COHORTS,
): Promise<PackedDay[]> {
  const { at, seconds, agent } = COHORTS[kind];

  const pair = sql`int8send((coalesce(agent, 0)::bigint << 32) | coalesce(seconds::bigint, 4294967295))`;
  const query = sql`
    select packed.*
    from ${daysAsRows(bounds)},
    lateral (
      select encode(string_agg(${pair}, ''), 'base64') as numbers, string_agg(tags, chr(10)) as tags
        from (
          select ${agent} as agent, ${seconds} as seconds, ${facts.tags} as tags
          from ${facts} where ${countedFor(brandId)} and ${at} >= starts and ${at} < ends
          union all
          select agent_id, seconds, to_json(tickets.tags)::text
          from ${pastOf(brandId)} and kind = ${kind} and at >= starts and at < ends and until >= ends
        ) cohort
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
  agent_id: number | null;
  stars: number;
  ratings: number;
}

export function countStars({ db }: Desk, brandId: number, { bounds }: Days): Promise<StarCount[]> {
  const inTrash = db
    .select({ id: tickets.id })
    .from(tickets)
    .where(and(eq(tickets.brand_id, brandId), eq(tickets.status, 'trash')));
  const ofCountedTicket = and(isNotNull(ratings.ticket_id), notInArray(ratings.ticket_id, inTrash));
  return db
    .select({ agent_id: ratings.agent_id, stars: ratings.rating, ratings: count() })
    .from(ratings)
    .where(
      and(
        eq(ratings.brand_id, brandId),
        ofCountedTicket,
        gte(ratings.created_at, sql`${bounds[0]?.toISOString()}`),
        lt(ratings.created_at, sql`${bounds.at(-1)?.toISOString()}`),
      ),
    )
    .groupBy(ratings.agent_id, ratings.rating);
}

export async function countByHour(
  { db }: Desk,
  brandId: number,
  { dates }: Days,
  tz: string,
): Promise<number[]> {
  const created = countedRows(brandId, { counted: 'created', from: dates[0], to: dates.at(-1), tz });
  const { rows } = await db.execute<{ hour: number; created: number }>(
    sql`select hour, count(*)::integer as created from (${created}) counted group by hour`,
  );
  return Array.from(
    { length: HOURS_IN_WEEK },
    (_, hour) => rows.find((row) => row.hour === hour)?.created ?? 0,
  );
}
