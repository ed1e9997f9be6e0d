import { z } from 'zod';
import { ASSIGNMENT_MODES, RESPONSE_HOURS } from '#contracts/brands/settings/ranges.ts';
import { done, integer, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const assignment_mode = z.enum(ASSIGNMENT_MODES);

const settings = z.object({
  assignment_mode,
  /** The promised response time. Null promises none. */
  response_hours: z.int().nullable(),
  /** Whether a customer's reply takes a ticket from an assignee who is away. */
  requeue_when_away: z.boolean(),
  /** Representatives read every ticket outside the archive and the trash, and may pass any to a member. */
  representatives_read_all: z.boolean(),
  /** A mention by someone who works on a ticket lets that colleague read it. */
  mentions_give_access: z.boolean(),
});

export const assignmentContracts = {
  'GET /brands/:brandId/queue-settings': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['brand', 'team'],
    summary: 'How new tickets are assigned, the promised response time, and the ids of members who are away',
    response: settings.extend({
      away: z.array(z.int()),
      /** By the desk's clock, from which a snooze is counted. */
      now: timestamp,
    }),
  },
  'PATCH /brands/:brandId/queue-settings': {
    scope: 'co-owner',
    summary: 'Set how tickets are assigned and shared, or the promised response time',
    body: z
      .object({
        assignment_mode: assignment_mode.optional(),
        representatives_read_all: z.boolean().optional(),
        mentions_give_access: z.boolean().optional(),
        response_hours: integer(RESPONSE_HOURS.min, RESPONSE_HOURS.max).nullable().optional(),
        requeue_when_away: z.boolean().optional(),
      })
      .refine(
        (fields) => Object.keys(fields).length > 0,
        'Send a setting, such as assignment_mode or response_hours.',
      ),
    response: done.extend(settings.shape),
  },
  'PUT /brands/:brandId/members/:userId/away': {
    scope: 'representative',
    openThrough: 'expired',
    summary: 'Mark the caller away or back. A manager can mark anyone',
    body: z.object({ away: z.boolean() }),
    response: done,
  },
} satisfies Contracts;
