import { z } from 'zod';
import { done, integer, prose } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { claim } from '../customers/routes.ts';
import { givenRating } from '../tickets/records.ts';

const pendingRating = z.object({
  ticket_id: z.int(),
  ticket_subject: z.string(),
  agent_id: z.int(),
  agent_name: z.string(),
  brand_name: z.string(),
});
export type PendingRating = z.infer<typeof pendingRating>;

/** The average is null until there is a rating. */
const summary = z.object({ average_rating: z.number().nullable(), total_ratings: z.int() });

const agentRating = givenRating.extend({
  id: z.int(),
  customer_avatar_name: z.string(),
  /** Null once the ticket is deleted. */
  ticket_id: z.int().nullable(),
});
export type AgentRating = z.input<typeof agentRating>;

export const ratingContracts = {
  'GET /brands/:brandId/customer-tickets/pending-ratings': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    outdatedBy: ['ticket'],
    summary: 'The tickets to ask the customer about',
    query: claim,
    response: z.object({ pendingRatings: z.array(pendingRating) }),
  },
  'POST /brands/:brandId/customer-tickets/:ticketId/rate': {
    scope: 'customer',
    openThrough: 'expired',
    summary: 'Rate a resolved or closed ticket, once',
    query: claim,
    body: claim.extend({
      rating: integer(1, 5),
      /** Whom the customer was asked about. Without it, the last member who answered. */
      agent_id: integer(1).optional(),
      comment: prose('Comment', LIMITS.ratingComment, { required: false }).nullish(),
    }),
    status: 201,
    response: done.extend({ rating: givenRating }),
  },
  'POST /brands/:brandId/customer-tickets/:ticketId/dismiss-rating': {
    scope: 'customer',
    openThrough: 'expired',
    openToBlocked: true,
    summary: 'Stop asking about a ticket. It can still be rated',
    query: claim,
    body: claim,
    response: done,
  },
  'GET /brands/:brandId/agents/ratings': {
    scope: 'manager',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ratings', 'ticket'],
    summary: 'The average of every member who has been rated',
    response: z.object({ agentRatingStats: z.array(summary.extend({ agent_id: z.int() })) }),
  },
  'GET /brands/:brandId/agents/:agentId/ratings': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ratings', 'ticket'],
    summary: "A member's ratings and tickets in figures. A representative sees only their own",
    response: z.object({
      ratingStats: summary.extend({
        rating_1_count: z.int(),
        rating_2_count: z.int(),
        rating_3_count: z.int(),
        rating_4_count: z.int(),
        rating_5_count: z.int(),
      }),
      ticketStats: z.object({ pending: z.int(), in_progress: z.int(), resolved: z.int(), closed: z.int() }),
    }),
  },
  'GET /brands/:brandId/agents/:agentId/ratings/details': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'expired',
    outdatedBy: ['ratings', 'ticket'],
    summary: "A page of a member's ratings, newest first. A representative sees only their own",
    query: z.object({ limit: integer(1, 100).default(10), offset: integer(0).default(0) }),
    response: z.object({ ratings: z.array(agentRating), total: z.int() }),
  },
  'DELETE /brands/:brandId/agents/:agentId/ratings/:ratingId': {
    scope: 'owner',
    summary: 'Delete a rating',
    response: done,
  },
} satisfies Contracts;
