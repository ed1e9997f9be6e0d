import { Temporal } from 'temporal-polyfill';

/** Days of one time zone. Day `n` runs from `bounds[n]` to `bounds[n + 1]`. */
export interface Days {
  dates: string[];
  bounds: Date[];
}

/** The last `count` days, of which today is the last. */
export function lastDays(now: Date, count: number, timeZone: string): Days {
  const today = Temporal.Instant.fromEpochMilliseconds(now.getTime())
    .toZonedDateTimeISO(timeZone)
    .toPlainDate();
  const dates = Array.from({ length: count + 1 }, (_, day) => today.add({ days: day + 1 - count }));
  return {
    dates: dates.slice(0, -1).map(String),
    bounds: dates.map((date) => new Date(date.toZonedDateTime(timeZone).epochMilliseconds)),
  };
}
