import { expect, test } from 'vitest';
import type { Schedule } from '#contracts/brands/hours/schedule.ts';
import { dueAfter, isOpen, nextChange } from './open-hours.ts';

const week = (time_zone: string, days: number[], from: string, to: string): Schedule => ({
  time_zone,
  weekly: days.map((day) => ({ day, from, to })),
});
const WORKDAYS = [1, 2, 3, 4, 5];
const OFFICE = week('America/New_York', WORKDAYS, '09:00', '17:00');
const NIGHTS = week('Europe/Berlin', [6, 7], '22:00', '06:00');
const ALWAYS = week('Europe/Berlin', [...WORKDAYS, 6, 7], '00:00', '24:00');
const plus = (schedule: Schedule, from: string, to: string): Schedule => ({
  ...schedule,
  weekly: [...schedule.weekly, { day: 1, from, to }],
});
const at = (time: string) => new Date(`2027-${time}:00Z`);

// Times are in UTC. 1 March 2027 is a Monday. New York is at -5, and -4 from 14 March to 7 November.
// Berlin is at +1, and +2 from 28 March to 31 October.
test.each<[string, Schedule, string, number, string]>([
  ['within a day: 10:00 + 4', OFFICE, '03-01T15:00', 4, '03-01T19:00'],
  ['before opening: 9:00 + 4', OFFICE, '03-01T07:00', 4, '03-01T18:00'],
  ['at closing time: Tuesday 9:00 + 1', OFFICE, '03-01T22:00', 1, '03-02T15:00'],
  ['ending as it closes: Monday 9:00 + 8', OFFICE, '03-06T12:00', 8, '03-08T22:00'],
  ['a weekend: 2 on Friday, 2 on Monday', OFFICE, '03-05T20:00', 4, '03-08T16:00'],
  ['three days: 1.5 + 8 + 8 + 6.5', OFFICE, '03-04T20:30', 24, '03-09T20:30'],
  ['a holiday on that Monday', { ...OFFICE, holidays: ['2027-03-08'] }, '03-05T20:00', 4, '03-09T16:00'],
  [
    'written on a holiday',
    { ...OFFICE, holidays: ['2027-03-01', '2027-03-02'] },
    '03-01T15:00',
    1,
    '03-03T15:00',
  ],
  ['clocks go forward over the weekend', OFFICE, '03-12T20:00', 4, '03-15T15:00'],
  ['clocks go back over the weekend', OFFICE, '11-05T19:00', 4, '11-08T16:00'],
  ['overnight: Saturday 23:00 + 4', NIGHTS, '03-06T22:00', 4, '03-07T02:00'],
  ["in Sunday night's Monday half: 1 + 1", NIGHTS, '03-08T04:00', 2, '03-13T22:00'],
  ['a night of seven hours: 7 + 1', NIGHTS, '03-27T12:00', 8, '03-28T21:00'],
  ['a night of nine hours', NIGHTS, '10-30T12:00', 9, '10-31T05:00'],
  [
    'a holiday from midnight: 2, then Monday 0:00 + 1',
    { ...NIGHTS, holidays: ['2027-03-07'] },
    '03-06T12:00',
    3,
    '03-08T00:00',
  ],
  [
    'opening at 2:30, which that day lacks: 3:30 + 1',
    week('Europe/Berlin', [7], '02:30', '08:00'),
    '03-27T12:00',
    1,
    '03-28T02:30',
  ],
  ['always open: a day of 23 hours changes nothing', ALWAYS, '03-27T12:00', 48, '03-29T12:00'],
  [
    'only a holiday, of 25 hours',
    { ...ALWAYS, weekly: [], holidays: ['2027-10-31'] },
    '10-30T21:00',
    2,
    '11-01T00:00',
  ],
  [
    'periods that overlap count once: 9:00 + 10',
    plus(OFFICE, '12:00', '20:00'),
    '03-01T07:00',
    10,
    '03-02T00:00',
  ],
  ['an evening after a break: 1 + 1', plus(OFFICE, '19:00', '21:00'), '03-01T21:00', 2, '03-02T01:00'],
  [
    'Monday 9:00 at +14 is Sunday in UTC',
    week('Pacific/Kiritimati', [1], '09:00', '17:00'),
    '03-06T12:00',
    1,
    '03-07T20:00',
  ],
  [
    'Monday 22:00 at -11 is Tuesday in UTC',
    week('Pacific/Pago_Pago', [1], '20:00', '24:00'),
    '03-02T09:00',
    1,
    '03-02T10:00',
  ],
  ['+5:45', week('Asia/Kathmandu', WORKDAYS, '09:00', '17:00'), '03-01T00:00', 1, '03-01T04:15'],
])('%s', (_, business_hours, since, response_hours, due) => {
  expect(dueAfter({ business_hours, response_hours }, at(since))).toEqual(at(due));
});

test('an answer is due within a year, however few the open hours', () => {
  const business_hours = week('UTC', [1], '09:00', '10:00');
  const due = (response_hours: number) => dueAfter({ business_hours, response_hours }, at('03-01T00:00'));
  expect(due(52)).toEqual(new Date('2028-02-21T10:00Z'));
  expect(due(720)).toEqual(new Date('2028-02-29T00:00Z'));
});

test('it is open from the first minute and closed from the last, and midnight is no change', () => {
  const times = ['03-06T20:59', '03-06T21:00', '03-07T04:59', '03-07T05:00'].map(at);
  expect(times.map((time) => isOpen(NIGHTS, time))).toEqual([false, true, true, false]);
  expect(times.map((time) => nextChange(NIGHTS, time))).toEqual(
    ['03-06T21:00', '03-07T05:00', '03-07T05:00', '03-07T21:00'].map(at),
  );
  expect(nextChange(ALWAYS, at('03-25T12:00'))).toBeNull();
});
