import { Temporal } from 'temporal-polyfill';
import type { Answers, Question } from '#contracts/integrations/imports/reading.ts';
import { DATE_ORDERS, type DateOrder } from '#contracts/integrations/imports/rules.ts';
import { DAY } from '#contracts/platform/time.ts';
import { readDate, type WrittenDate } from './dates.ts';

function offsetAt(clock: number, zone: string): number {
  const plain = Temporal.Instant.fromEpochMilliseconds(clock).toZonedDateTimeISO('UTC').toPlainDateTime();
  return clock - plain.toZonedDateTime(zone).epochMilliseconds;
}

export interface Moment {
  at: Date;
  /** The same for this cell whichever zone is chosen. */
  written: number;
}

/** Returns the function that turns a cell into a moment, or into what is wrong with it. */
export function momentReader({ date_order, zone }: Answers): (cell: string) => Moment | string {
  // Asking for a zone's offset costs more than all else in a row, and it changes twice a year.
  const midnights = new Map<string, number>();
  const atMidnight = (day: number, name: string): number => {
    const offset = midnights.get(name + day) ?? offsetAt(day * DAY, name);
    if (midnights.size < 20_000) midnights.set(name + day, offset);
    return offset;
  };
  const offsetOf = (clock: number, name: string): number => {
    const day = Math.floor(clock / DAY);
    const offset = atMidnight(day, name);
    return offset === atMidnight(day + 1, name) ? offset : offsetAt(clock, name);
  };

  return (cell) => {
    const date = readDate(cell);
    if (!date) return 'is not a date';
    const { day_first, month_first } = date.clock;
    if (!date_order && isAmbiguous(date)) return 'could have its day or its month first';
    const clock = date_order ? date.clock[date_order] : (day_first ?? month_first);
    if (clock === undefined) return 'has its day and month the other way round';
    const where = date.zone ?? zone;
    if (where === undefined) return 'names no time zone';
    const at = clock - (typeof where === 'number' ? where : offsetOf(clock, where));
    return { at: new Date(at), written: date.zone === undefined ? clock : at };
  };
}

function isAmbiguous({ clock: { day_first, month_first } }: WrittenDate): boolean {
  return day_first !== undefined && month_first !== undefined && day_first !== month_first;
}

/** What a column of dates leaves open, and the order of day and month if it settles that. */
export function studyDates(cells: string[]): { questions: Question[]; order?: DateOrder } {
  const dates = [...new Set(cells)].flatMap((cell) => {
    const date = readDate(cell);
    return date ? { cell, ...date } : [];
  });
  const possible = DATE_ORDERS.filter((order) => dates.every(({ clock }) => clock[order] !== undefined));
  const order = possible.length === 1 ? possible[0] : undefined;
  // A date such as 01/01/2024 reads the same either way, but those further down will not.
  const inFigures = dates.filter(({ cell }) => /^\d\d?[ ./-]+\d\d?[ ./-]+\d\d/.test(cell));
  const open = {
    date_order: order ? [] : [...new Set([...dates.filter(isAmbiguous), ...inFigures])],
    zone: dates.filter(({ zone }) => zone === undefined),
  };
  const questions = (['date_order', 'zone'] as const)
    .filter((about) => open[about].length > 0)
    .map((about) => ({ about, examples: open[about].slice(0, 1).map(({ cell }) => cell) }));
  return { questions, order };
}
