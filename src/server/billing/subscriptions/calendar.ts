import { DAY, later } from '#contracts/platform/time.ts';

function addWholeMonths(from: Date, months: number): Date {
  const [year, month] = [from.getUTCFullYear(), from.getUTCMonth() + months];
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate();
  const result = new Date(from);
  result.setUTCFullYear(year, month, Math.min(from.getUTCDate(), lastDay));
  return result;
}

function lengthOfMonth(from: Date, index: number): number {
  return addWholeMonths(from, index + 1).getTime() - addWholeMonths(from, index).getTime();
}

/** Calendar months in UTC, clamped to the month's end. A fraction is that part of the month in which it falls. */
export function addMonths(from: Date, months: number): Date {
  const whole = Math.floor(months);
  return later(addWholeMonths(from, whole), Math.round((months - whole) * lengthOfMonth(from, whole)));
}

/** The inverse of `addMonths`, and 0 when `to` is not later. */
export function monthsBetween(from: Date, to: Date): number {
  if (to <= from) return 0;
  const turned = (to.getUTCFullYear() - from.getUTCFullYear()) * 12 + to.getUTCMonth() - from.getUTCMonth();
  const whole = addWholeMonths(from, turned) > to ? turned - 1 : turned;
  return whole + (to.getTime() - addWholeMonths(from, whole).getTime()) / lengthOfMonth(from, whole);
}

export const addDays = (from: Date, days: number): Date => later(from, days * DAY);

/** Rounded up, and never below 0. */
export const daysUntil = (now: Date, end: Date): number =>
  Math.max(0, Math.ceil((end.getTime() - now.getTime()) / DAY));

export const latest = (...times: Date[]): Date => new Date(Math.max(...times.map(Number)));
