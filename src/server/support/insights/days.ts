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

/** As many days again before `days`. The last is cut at this time of day, as today is not over either. */
export function daysBefore(now: Date, count: number, timeZone: string): Days {
  const then = new Date(
    Temporal.Instant.fromEpochMilliseconds(now.getTime())
      .toZonedDateTimeISO(timeZone)
      .subtract({ days: count }).epochMilliseconds,
  );
  const { dates, bounds } = lastDays(then, count, timeZone);
  return { dates, bounds: bounds.with(-1, then) };
}

/** From the start of one calendar day to the end of another. */
export function spanOf(from: string, to: string, timeZone: string): [Date, Date] {
  const startOf = (date: Temporal.PlainDate): Date =>
    new Date(date.toZonedDateTime(timeZone).epochMilliseconds);
  return [startOf(Temporal.PlainDate.from(from)), startOf(Temporal.PlainDate.from(to).add({ days: 1 }))];
}
