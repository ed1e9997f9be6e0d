import type { DateOrder } from '#contracts/integrations/imports/rules.ts';
import { DAY, HOUR, MINUTE, SECOND, SECOND_LIFE_ZONE } from '#contracts/platform/time.ts';

/** A date as a cell gives it. Times are milliseconds on the writer's clock, counted as if that showed UTC. */
export interface WrittenDate {
  /** What it is in either order. They differ for 01/02/2024, and 13/02/2024 has only one. */
  clock: Record<DateOrder, number | undefined>;
  /** Milliseconds ahead of UTC, or a zone's name, if it says. */
  zone?: number | string;
}

const LANGUAGES = ['en', 'de', 'fr', 'es', 'pt', 'it', 'nl'];
const SPREADSHEET_EPOCH = Date.UTC(1899, 11, 30);
const ZONES: Record<string, number | string> = {
  z: 0,
  utc: 0,
  gmt: 0,
  pst: -8 * HOUR,
  pdt: -7 * HOUR,
  est: -5 * HOUR,
  edt: -4 * HOUR,
  cet: HOUR,
  cest: 2 * HOUR,
  jst: 9 * HOUR,
  slt: SECOND_LIFE_ZONE,
};

const UNIX_TIME = /^(\d{10}|\d{13}|\d(?:[,.' ]\d{3}){3})(?:[.,]\d+)?$/;
const TIME =
  /(?:t|(?<![\d:]))(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?(?:([ap])\.? ?m\b\.?)? ?(z|utc|gmt|[pe][sd]t|ces?t|jst|slt)? ?(?:([+-])(\d\d?):?(\d\d)?)?/;
const FILLERS = ['at', 'of', 'de', 'um', 'uhr', 'st', 'nd', 'rd', 'th', 'er', '年', '月', '日'];

function namesOf(part: 'month' | 'weekday', dates: number[]): [string, number][] {
  return LANGUAGES.flatMap((language) =>
    (['long', 'short'] as const).flatMap((form) => {
      const names = new Intl.DateTimeFormat(language, { [part]: form, timeZone: 'UTC' });
      return dates.map((date, at): [string, number] => [
        names.format(date).toLowerCase().replace('.', ''),
        at + 1,
      ]);
    }),
  );
}

let words: { months: Map<string, number>; ignored: Set<string> } | undefined;

/** Made on first use, as the languages' data would otherwise be in every desk's memory. */
function knownWords(): NonNullable<typeof words> {
  const months = Array.from({ length: 12 }, (_, month) => Date.UTC(2024, month, 15));
  const days = Array.from({ length: 7 }, (_, day) => day * DAY);
  return {
    months: new Map(namesOf('month', months)),
    ignored: new Set([...FILLERS, ...namesOf('weekday', days).map(([name]) => name)]),
  };
}

function clockOf(year: string, month: number, day: number, time: number): number | undefined {
  if (year.length !== 2 && year.length !== 4) return undefined;
  const date = new Date(Date.UTC(Number(year.padStart(4, '20')), month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day ? date.getTime() + time : undefined;
}

const either = (clock: number | undefined): WrittenDate['clock'] => ({
  day_first: clock,
  month_first: clock,
});

function readDay(text: string, time: number): WrittenDate['clock'] {
  const numbers = /^\s*(\d{4})(\d\d)(\d\d)\s*$/.exec(text)?.slice(1) ?? text.match(/\d+/g) ?? [];
  const [a = '', b = '', c = ''] = numbers;
  let month: number | undefined;
  for (const word of text.match(/\p{L}+/gu) ?? []) {
    const { months, ignored } = (words ??= knownWords());
    if (!months.has(word) && !ignored.has(word)) return either(undefined);
    month = months.get(word) ?? month;
  }
  if (numbers.length !== (month ? 2 : 3)) return either(undefined);
  if (month) return either(a.length === 4 ? clockOf(a, month, +b, time) : clockOf(b, month, +a, time));
  if (a.length === 4) return either(clockOf(a, +b, +c, time));
  return { day_first: clockOf(c, +b, +a, time), month_first: clockOf(c, +a, +b, time) };
}

/** Reads Unix times, a spreadsheet's day numbers, and dates in figures or words. It guesses neither order nor zone. */
export function readDate(cell: string): WrittenDate | undefined {
  if (cell.length > 100) return undefined;
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\([^()]*\)/g, '')
    .trim();
  const unix = UNIX_TIME.exec(text)?.[1]?.replace(/\D/g, '');
  if (unix) return { clock: either(Number(unix.padEnd(13, '0'))), zone: 0 };
  if (/^\d{5}([.,]\d+)?$/.test(text)) {
    const seconds = Math.round((Number(text.replace(',', '.')) * DAY) / SECOND);
    return { clock: either(SPREADSHEET_EPOCH + seconds * SECOND) };
  }

  const [
    found = '',
    hour = '0',
    minute = '0',
    second = '0',
    half,
    zoneName,
    sign,
    ahead,
    aheadMinutes = '0',
  ] = TIME.exec(text) ?? [];
  if (+hour > (half ? 12 : 23) || +minute > 59 || +second > 59) return undefined;
  const hours = half ? (+hour % 12) + (half === 'p' ? 12 : 0) : +hour;
  const day = found ? text.replace(found, ' ') : text;
  const clock = readDay(day, hours * HOUR + +minute * MINUTE + +second * SECOND);
  if (clock.day_first === undefined && clock.month_first === undefined) return undefined;
  const offset = ahead && (sign === '-' ? -1 : 1) * (+ahead * HOUR + +aheadMinutes * MINUTE);
  return { clock, zone: typeof offset === 'number' ? offset : zoneName && ZONES[zoneName] };
}
