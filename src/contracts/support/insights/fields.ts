import { z } from 'zod';
import { id, integer, unlessBlank } from '#contracts/platform/fields.ts';
import { isTimeZone } from '#contracts/platform/time.ts';
import { COUNTED_AS, HOURS_IN_WEEK } from './periods.ts';

export const timeZone = z
  .string()
  .refine(isTimeZone, 'tz must name a time zone, such as America/Los_Angeles');

const day = z.iso
  .date('A day is written as 2027-03-14')
  .refine((date) => date >= '1970' && date < '3000', 'That day is out of range');

/** Narrows a list to the tickets behind a figure of the insights. */
export const countedFields = {
  counted: unlessBlank(z.enum(COUNTED_AS)).meta({
    description: 'The tickets that the insights count as this, on the days `from` to `to` in `tz`',
  }),
  from: unlessBlank(day),
  to: unlessBlank(day),
  tz: unlessBlank(timeZone),
  by: unlessBlank(id).meta({ description: 'With `counted`: the member who is credited' }),
  stars: unlessBlank(integer(1, 5)).meta({ description: 'With `counted=rated`' }),
  about: unlessBlank(
    z.string().regex(/^(any|(product|group):.+)$/s, 'about must be any, or product: or group: and its name'),
  ).meta({ description: 'With `counted`: `product:` or `group:` and its name, or `any` for any product' }),
  hour: unlessBlank(integer(0, HOURS_IN_WEEK - 1)).meta({
    description: 'With `counted`: the hour of the week, from Monday 00:00',
  }),
};
export type Counted = Omit<z.output<z.ZodObject<typeof countedFields>>, 'about'>;
