import { z } from 'zod';
import { done, line, previous } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { listQuery } from '../queues/routes.ts';
import { QUEUE_LIMITS } from '../tickets/rules.ts';

const filters = listQuery
  .omit({
    page: true,
    limit: true,
    counted: true,
    from: true,
    to: true,
    tz: true,
    by: true,
    stars: true,
    about: true,
    hour: true,
  })
  .strict();
export type ViewFilters = z.output<typeof filters>;

const view = z.object({
  id: z.int(),
  name: z.string(),
  /** The ticket list's query. */
  filters: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
  shared: z.boolean(),
  can: z.object({ edit: z.boolean() }),
});
export type ViewRecord = z.infer<typeof view>;

const countedView = view.extend({ count: z.int(), count_capped: z.boolean() });
export type View = z.infer<typeof countedView>;

const body = z.object({
  name: line('Name', QUEUE_LIMITS.viewName),
  filters,
  shared: z.boolean().default(false),
});
export type ViewFields = z.output<typeof body>;

export const viewContracts = {
  'GET /brands/:brandId/views': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['views', 'ticket', 'brand'],
    summary:
      "The caller's saved views and the team's, each with a count of the tickets that the caller may see",
    response: z.object({ views: z.array(countedView) }),
  },
  'POST /brands/:brandId/views': {
    scope: 'representative',
    apiKey: true,
    summary: 'Save a view. A manager can share it with the team',
    body,
    status: 201,
    response: done.extend({ view }),
  },
  'PUT /brands/:brandId/views/:viewId': {
    scope: 'representative',
    apiKey: true,
    summary: 'Replace a view',
    body: body.extend({ previous }),
    response: done.extend({ view }),
  },
  'DELETE /brands/:brandId/views/:viewId': {
    scope: 'representative',
    apiKey: true,
    summary: 'Delete a view',
    response: done,
  },
} satisfies Contracts;
