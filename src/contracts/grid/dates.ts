import { DAY, later } from '#contracts/platform/time.ts';

const FIRST_YEAR = Date.UTC(2002, 0);

/** From Second Life's first year until tomorrow, which allows for a wrong time zone. Any other time is a misread one. */
export const couldHaveHappened = (time: Date, now: Date): boolean =>
  time.getTime() >= FIRST_YEAR && time <= later(now, DAY);
