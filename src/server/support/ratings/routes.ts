import { findMembership } from '#server/brands/brand/queries.ts';
import { transact, type Desk } from '#server/platform/desk/desk.ts';
import type { Router } from '#server/platform/http/router.ts';
import { forbidden, notFound } from '#server/platform/refusal.ts';
import { actingCustomer } from '../customers/claims.ts';
import { ticketsByStatus } from '../tickets/counters.ts';
import type { Staff } from '../tickets/actors.ts';
import { maySeePerformance } from './policy.ts';
import { ofAgent, pendingRatings, ratingsByAgent, ratingsPage, ratingStats, type Agent } from './queries.ts';
import { deleteRating, dismissRating, rateTicket } from './rate-ticket.ts';
import { ratings } from './schema.ts';

/** A member of the team, or a former one whose ratings remain. */
async function requireAgent(desk: Desk, staff: Staff, agent: Agent): Promise<void> {
  if (!maySeePerformance(staff, agent.agentId)) throw forbidden('You can only see your own performance.');
  if (await findMembership(desk, agent.brandId, agent.agentId)) return;
  if ((await desk.db.$count(ratings, ofAgent(agent))) === 0) throw notFound('Team member not found');
}

export function ratingRoutes(route: Router): void {
  route('GET /brands/:brandId/customer-tickets/pending-ratings', async (call) => ({
    pendingRatings: await pendingRatings(call.desk, actingCustomer(call)),
  }));

  route('POST /brands/:brandId/customer-tickets/:ticketId/rate', async (call) => {
    const rating = await transact(call.desk, (tx) =>
      rateTicket(tx, actingCustomer(call), call.params.ticketId, call.body),
    );
    return { success: true, message: 'Thank you for your feedback!', rating };
  });

  route('POST /brands/:brandId/customer-tickets/:ticketId/dismiss-rating', async (call) => {
    await transact(call.desk, (tx) => dismissRating(tx, actingCustomer(call), call.params.ticketId));
    return { success: true, message: 'We will not ask about this ticket again.' };
  });

  route('GET /brands/:brandId/agents/ratings', async ({ desk, caller }) => ({
    agentRatingStats: await ratingsByAgent(desk, caller.brand.id),
  }));

  route('GET /brands/:brandId/agents/:agentId/ratings', async ({ desk, caller, params }) => {
    await requireAgent(desk, caller, params);
    return {
      ratingStats: await ratingStats(desk, params),
      ticketStats: await ticketsByStatus(desk, params.brandId, params.agentId),
    };
  });

  route('GET /brands/:brandId/agents/:agentId/ratings/details', async ({ desk, caller, params, query }) => {
    await requireAgent(desk, caller, params);
    return {
      ratings: await ratingsPage(desk, params, query),
      total: await desk.db.$count(ratings, ofAgent(params)),
    };
  });

  route('DELETE /brands/:brandId/agents/:agentId/ratings/:ratingId', async ({ desk, caller, params }) => {
    await transact(desk, (tx) => deleteRating(tx, caller, params));
    return { success: true, message: 'Rating deleted' };
  });
}
