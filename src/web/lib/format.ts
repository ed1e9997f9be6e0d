import { PSEUDO } from '#contracts/platform/languages.ts';
import { DAY, HOUR, MINUTE, SECOND_LIFE_ZONE } from '#contracts/platform/time.ts';
import { pageLanguage, t } from './messages.ts';
import { dateFormat } from './session.ts';

const DATE = { day: '2-digit', month: '2-digit', year: 'numeric' } as const;
const DATE_TIME = { ...DATE, hour: '2-digit', minute: '2-digit' } as const;
const STYLES = {
  date: DATE,
  dateTime: DATE_TIME,
  secondLife: { ...DATE_TIME, timeZone: SECOND_LIFE_ZONE },
} as const;

export const dateLocale = (): string => (dateFormat.get() === 'mm/dd/yyyy' ? 'en-US' : 'en-GB');

/** The pseudo-language borrows dates that have no Latin letters. */
function readersLocale(): string {
  const language = pageLanguage.get() ?? 'en';
  return language === 'en' ? dateLocale() : language === PSEUDO ? 'ru' : language;
}

const formatters = new Map<string, Intl.DateTimeFormat>();

/** In the reader's zone, and in their language or chosen date format. */
export function formatTime(value: string, style: keyof typeof STYLES = 'dateTime'): string {
  const time = new Date(value);
  if (Number.isNaN(time.getTime())) return 'Unknown';
  const locale = readersLocale();
  const formatter = formatters.get(locale + style) ?? new Intl.DateTimeFormat(locale, STYLES[style]);
  formatters.set(locale + style, formatter);
  return formatter.format(time);
}

/** "5 min ago" within the last day, and the date otherwise. */
export function formatRecent(value: string, now: number): string {
  const age = now - Date.parse(value);
  if (Math.abs(age) < MINUTE) return t('ui.justNow');
  if (!(age > 0 && age < DAY)) return formatTime(value, 'date');
  return age < HOUR
    ? t('ui.minutesAgo', { count: Math.floor(age / MINUTE) })
    : t('ui.hoursAgo', { count: Math.floor(age / HOUR) });
}

/** How long ago, in its largest unit: "5 min", "3 h", "9 d". */
export function formatAge(value: string, now: number): string {
  const age = Math.max(0, now - Date.parse(value));
  if (age >= DAY) return `${Math.floor(age / DAY)} d`;
  return age >= HOUR ? `${Math.floor(age / HOUR)} h` : `${Math.max(1, Math.floor(age / MINUTE))} min`;
}
