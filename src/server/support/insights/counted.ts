import { and, eq, gte, isNotNull, lt, sql, type Column, type SQL } from 'drizzle-orm';
import { DAY } from '#contracts/platform/time.ts';
import type { Counted } from '#contracts/support/insights/fields.ts';
import { invalid } from '#server/platform/refusal.ts';
import { ratings } from '../ratings/schema.ts';
import type { Viewer } from '../tickets/policy.ts';
import { tickets } from '../tickets/schema.ts';
import { spanOf } from './days.ts';
import { hourOfWeek, localHours } from './local-time.ts';
import { pastFacts as past, ticketFacts as facts } from './schema.ts';

const LONGEST_SPAN = 367 * DAY;

/** A row for each time that the insights count a ticket as asked, with its `id` and the `hour` of the week. */
export function countedRows(
  brandId: Viewer['brandId'],
  { counted, from, to, tz = 'UTC', by, stars }: Counted,
): SQL {
  if (!from || !to) throw invalid('counted needs the days from and to.', from ? 'to' : 'from');
  const span = spanOf(from, to, tz);
  if (from > to || span[1].getTime() - span[0].getTime() > LONGEST_SPAN)
    throw invalid('to must be from, or a day in the year after it.', 'to');
  const hour = (at: Column): SQL => hourOfWeek(localHours(at, span, tz));
  const day = (at: Column): SQL => sql`${localHours(at, span, tz)} / 24`;
  const matches = (brand: Column, at: Column, agent: Column): SQL | undefined =>
    and(
      eq(brand, brandId),
      gte(at, span[0]),
      lt(at, span[1]),
      by === undefined ? undefined : eq(agent, by),
      counted === 'answered' ? isNotNull(agent) : undefined,
    );

  if (counted === 'rated') {
    const given = and(
      matches(ratings.brand_id, ratings.created_at, ratings.agent_id),
      stars === undefined ? undefined : eq(ratings.rating, stars),
    );
    return sql`select ${ratings.ticket_id} as id, ${hour(ratings.created_at)} as hour from ${ratings} where ${given}`;
  }
  const [kind, at, agent] =
    counted === 'resolved'
      ? (['resolved', facts.resolved_at, facts.resolver_id] as const)
      : (['created', facts.created_at, facts.responder_id] as const);
  return sql`
    select ${facts.ticket_id} as id, ${hour(at)} as hour from ${facts} where ${facts.counts} and ${matches(facts.brand_id, at, agent)}
    union all
    select ${past.ticket_id}, ${hour(past.at)} from ${past} join ${tickets} kept on kept.id = ${past.ticket_id}
    where kept.status <> 'trash' and ${eq(past.kind, kind)} and ${matches(past.brand_id, past.at, past.agent_id)}
      and ${day(past.until)} > ${day(past.at)}`;
}

/** The tickets behind a figure, if the filter names one. */
export function isCounted(brandId: Viewer['brandId'], filter: Counted): SQL | undefined {
  if (!filter.counted) return undefined;
  const inHour = filter.hour === undefined ? sql`true` : sql`hour = ${filter.hour}`;
  return sql`${tickets.id} in (select id from (${countedRows(brandId, filter)}) counted where ${inHour})`;
}
