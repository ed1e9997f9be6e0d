import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { Temporal } from 'temporal-polyfill';
import { HOURS_IN_WEEK } from '#contracts/support/insights/periods.ts';

/** 1 January 1970 was a Thursday. */
const FIRST_HOUR = 3 * 24;

const literal = (value: number): SQL => sql.raw(`(${value})`);

/**
 * The whole hours since 1970 on a zone's clocks, for a time within `span`. The zone's offsets are spelt out, because the
 * database may not know every zone that a browser names.
 */
export function localHours(time: SQLWrapper, [starts, ends]: [Date, Date], timeZone: string): SQL {
  const seconds = sql`date_part('epoch', ${time})`;
  let from: Temporal.ZonedDateTime | null = Temporal.Instant.fromEpochMilliseconds(
    starts.getTime(),
  ).toZonedDateTimeISO(timeZone);
  let offset = literal(from.offsetNanoseconds / 1e9);
  while ((from = from.getTimeZoneTransition('next')) && from.epochMilliseconds < ends.getTime())
    offset = sql`case when ${seconds} >= ${literal(from.epochMilliseconds / 1000)} then ${literal(from.offsetNanoseconds / 1e9)} else ${offset} end`;
  return sql`floor((${seconds} + ${offset}) / 3600)::integer`;
}

export const hourOfWeek = (hours: SQL): SQL =>
  sql`(${hours} + ${literal(FIRST_HOUR)}) % ${literal(HOURS_IN_WEEK)}`;
