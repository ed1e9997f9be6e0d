export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export function later(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

/** The date in UTC, such as 2027-03-14. */
export const isoDate = (time: Date): string => time.toISOString().slice(0, 10);

export const SECOND_LIFE_ZONE = 'America/Los_Angeles';

export function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}
