import { DAY, MINUTE } from '#contracts/platform/time.ts';

/** Days of one time zone. Day `n` runs from `bounds[n]` to `bounds[n + 1]`. */
export interface Days {
  dates: string[];
  bounds: Date[];
}

/** Reads the calendar date in a zone, as the time of that date's midnight in UTC. */
function calendarOf(timeZone: string): (time: number) => number {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: 'numeric',
    day: 'numeric',
  });
  return (time) => {
    const [month = 0, day = 0, year = 0] = format.format(time).split('/').map(Number);
    return Date.UTC(year, month - 1, day);
  };
}

/** Searched for, because where clocks change at midnight a day may start at 01:00, or have two midnights. */
function startOf(date: number, dateAt: (time: number) => number): Date {
  let [before, within] = [(date - DAY) / MINUTE, (date + DAY) / MINUTE];
  while (within - before > 1) {
    const middle = Math.floor((before + within) / 2);
    if (dateAt(middle * MINUTE) < date) before = middle;
    else within = middle;
  }
  return new Date(within * MINUTE);
}

/** The last `count` days, of which today is the last. */
export function lastDays(now: Date, count: number, timeZone: string): Days {
  const dateAt = calendarOf(timeZone);
  const first = dateAt(now.getTime()) - (count - 1) * DAY;
  const dates = Array.from({ length: count + 1 }, (_, day) => first + day * DAY);
  return {
    dates: dates.slice(0, -1).map((date) => new Date(date).toISOString().slice(0, 10)),
    bounds: dates.map((date) => startOf(date, dateAt)),
  };
}
