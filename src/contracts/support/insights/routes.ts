import { z } from 'zod';
import { integer } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { timeZone } from './fields.ts';
import { DEFAULT_INSIGHT_PERIOD, INSIGHT_PERIODS } from './periods.ts';

/** A median is null where there is nothing to take it of. */
const figures = z.object({
  answered: z.int(),
  median_first_response_seconds: z.number().nullable(),
  resolved: z.int(),
  median_resolution_seconds: z.number().nullable(),
});
export type Figures = z.infer<typeof figures>;

const rated = { ratings: z.int(), average_rating: z.number().nullable() };

const totals = figures.extend({ created: z.int(), backlog: z.int(), ...rated });

const insights = z.object({
  days: z.int(),
  tz: z.string(),
  totals,
  /** The period before, up to the same time of its last day. Its backlog is that at the start of this period. */
  previous: totals.optional(),
  /** New tickets in each hour of the week, from Monday 00:00. */
  by_hour: z.array(z.int()).optional(),
  by_day: z.array(figures.extend({ date: z.iso.date(), created: z.int(), backlog: z.int() })),
  by_agent: z.array(figures.extend({ user_id: z.int(), name: z.string(), ...rated })),
  by_tag: z.array(figures.extend({ tag: z.string(), created: z.int() })),
  by_stars: z.array(z.object({ stars: z.int(), ratings: z.int() })),
});
export type Insights = z.infer<typeof insights>;

export const insightPeriod = z.object({
  days: integer(1)
    .refine((days) => INSIGHT_PERIODS.some((period) => period === days), 'days must be 7, 30 or 90')
    .default(DEFAULT_INSIGHT_PERIOD)
    .meta({ description: '7, 30 or 90, ending with today' }),
  tz: timeZone.default('UTC').meta({ description: 'The IANA time zone whose days count' }),
});

export const insightContracts = {
  'GET /brands/:brandId/insights': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['brand', 'ratings'],
    summary:
      'Volume, backlog, response and resolution times and ratings: in all, by day, by agent and by tag',
    query: insightPeriod.extend({
      with: z.literal('comparison').optional().meta({ description: 'Adds `previous` and `by_hour`' }),
    }),
    response: insights,
  },
} satisfies Contracts;
