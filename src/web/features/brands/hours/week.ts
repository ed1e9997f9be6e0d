import { WEEKDAYS, type Period, type Schedule } from '#contracts/brands/hours/schedule.ts';
import { SECOND_LIFE_ZONE } from '#contracts/platform/time.ts';

export const ownZone = (): string => new Intl.DateTimeFormat().resolvedOptions().timeZone;

export const zoneLabel = (zone: string): string =>
  zone === SECOND_LIFE_ZONE ? 'Second Life Time (Los Angeles)' : zone.replaceAll('_', ' ');

export const periodsOn = (weekly: Period[], day: number): Period[] =>
  weekly.filter((period) => period.day === day);

/** "Mon–Fri 09:00–17:00; Sat 10:00–14:00" */
export function weekInWords(weekly: Schedule['weekly']): string {
  const runs: { first: string; last: string; hours: string }[] = [];
  for (const [index, name] of WEEKDAYS.entries()) {
    const hours = periodsOn(weekly, index + 1)
      .map(({ from, to }) => `${from}–${to}`)
      .join(', ');
    const [day, run] = [name.slice(0, 3), runs.at(-1)];
    if (run?.hours === hours) run.last = day;
    else runs.push({ first: day, last: day, hours });
  }
  return runs
    .filter(({ hours }) => hours)
    .map(({ first, last, hours }) => `${first === last ? first : `${first}–${last}`} ${hours}`)
    .join('; ');
}
