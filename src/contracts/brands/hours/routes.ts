import { z } from 'zod';
import { done, integer, previous, timestamp } from '#contracts/platform/fields.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { isTimeZone } from '#contracts/platform/time.ts';
import { MINUTES_PER_DAY, minutesIn, SCHEDULE_LIMITS, type Period } from './schedule.ts';

const ZONE = 'The time zone must be a name such as America/Los_Angeles.';
const time_zone = z.string(ZONE).max(60, { error: ZONE, abort: true }).refine(isTimeZone, ZONE);

const TIME = 'A time is written as 09:00, from 00:00 to 24:00.';
const time = z
  .string(TIME)
  .trim()
  .regex(/^(([01]?\d|2[0-3]):[0-5]\d|24:00)(:00)?$/, TIME)
  .overwrite((text) => text.replace(/^\d:/, '0$&').slice(0, 5));

const day = integer(1, 7).meta({ description: '1 is Monday and 7 is Sunday' });

const period = z
  .object({
    day: z.union([day, z.array(day).max(7)], 'A day is a number from 1 (Monday) to 7.').optional(),
    days: z.array(day).max(7).optional().meta({ description: 'Several days, in place of day' }),
    from: time.refine((text) => text !== '24:00', 'A day starts at 00:00.'),
    to: time.meta({ description: 'A time before from is on the next day' }),
  })
  .refine((given) => (given.day ?? given.days) !== undefined, 'A day is a number from 1 (Monday) to 7.')
  .refine(
    ({ from, to }) => from !== to || from === '00:00',
    'Hours cannot end when they start. A whole day is 00:00 to 24:00.',
  )
  .transform(({ day: one, days, from, to }) =>
    [one ?? days ?? []].flat().map((each) => ({ day: each, from, to })),
  );

/** Fewer open minutes would put a due time centuries away. */
function hasAnHour(periods: Period[]): boolean {
  const open = new Set<number>();
  for (const each of periods) {
    const [start, end] = minutesIn(each);
    for (let minute = start; minute < end && open.size < 60; minute++)
      open.add(each.day * MINUTES_PER_DAY + minute);
  }
  return periods.length === 0 || open.size === 60;
}

const TOO_MANY = `A week can have ${SCHEDULE_LIMITS.periods} periods at most.`;
const weekly = z
  .array(period)
  .max(SCHEDULE_LIMITS.periods, TOO_MANY)
  .transform((periods) => periods.flat().toSorted((a, b) => a.day - b.day || a.from.localeCompare(b.from)))
  .refine((periods) => periods.length <= SCHEDULE_LIMITS.periods, TOO_MANY);

const DATE = 'A holiday is a date such as 2027-12-25.';
const holidays = z
  .array(
    z.union([z.iso.date(DATE), z.object({ date: z.iso.date(DATE) }).transform(({ date }) => date)], DATE),
  )
  .max(
    SCHEDULE_LIMITS.holidays,
    `There can be ${SCHEDULE_LIMITS.holidays} holidays at most. Remove past ones.`,
  )
  .transform((dates) => [...new Set(dates)].toSorted());

const week = z.object({
  time_zone: z.string(),
  weekly: z.array(z.object({ day: z.int(), from: z.string(), to: z.string() })),
});

const businessHours = week.extend({
  holidays: z.array(z.string()),
  is_open: z.boolean(),
  /** When the answer to a ticket that came now would be due. Null if the brand promises no time. */
  answer_by: timestamp.nullable(),
});

export const memberShifts = z.object({
  user_id: z.int(),
  name: z.string(),
  uuid: z.string(),
  role: z.enum(ROLES),
  /** Null for a member without shifts. */
  shifts: week.nullable(),
  /** Not away, whether by a shift or by hand. */
  on_shift: z.boolean(),
  /** Marked away by hand, which no shift undoes. */
  stays_away: z.boolean(),
  /** When a shift next changes `on_shift`. */
  until: timestamp.nullable(),
  can_edit: z.boolean(),
});
export type MemberShifts = z.input<typeof memberShifts>;

export const hoursContracts = {
  'GET /brands/:brandId/business-hours': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: 'The hours in which the response promise counts. With no weekly periods, every hour does',
    response: businessHours,
  },
  'PUT /brands/:brandId/business-hours': {
    scope: 'co-owner',
    summary: 'Set the business hours. Waiting tickets get new due times',
    body: z.object({
      time_zone,
      weekly: weekly.refine(hasAnHour, 'Open for at least one hour a week.'),
      holidays: holidays.default([]),
      previous,
    }),
    response: done.extend(businessHours.shape),
  },
  'GET /brands/:brandId/shifts': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['brand', 'team'],
    summary: "Each member's shifts, and who is on shift now",
    response: z.object({ members: z.array(memberShifts) }),
  },
  'PUT /brands/:brandId/members/:userId/shifts': {
    scope: 'representative',
    openThrough: 'expired',
    summary:
      "Set the caller's shifts, outside which they are away. A manager can set anyone's. No periods means no shifts",
    body: z.object({ time_zone, weekly, previous }),
    response: done.extend({ member: memberShifts }),
  },
} satisfies Contracts;
