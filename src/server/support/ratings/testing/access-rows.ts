import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeRating, makeReply, ok } from '../../tickets/testing/factories.ts';
import { sceneTicket } from '../../tickets/testing/scenes.ts';

const onResolved = (body?: unknown) => async (scene: Scene) => {
  const { path, params } = await sceneTicket(scene);
  await makeReply(scene.staff.owner, path, 'Done', { status: 'resolved' });
  return { params, body };
};

const onRepresentative = ({ staff }: Scene) => ({ params: { agentId: staff.representative.id } });

export const rows: AccessRows = {
  'GET /brands/:brandId/customer-tickets/pending-ratings': { allowed: 'customer' },
  'POST /brands/:brandId/customer-tickets/:ticketId/rate': {
    allowed: 'customer',
    prepare: onResolved({ rating: 4 }),
  },
  'POST /brands/:brandId/customer-tickets/:ticketId/dismiss-rating': {
    allowed: 'customer',
    prepare: onResolved(),
  },
  'GET /brands/:brandId/agents/ratings': { allowed: 'manager' },
  'GET /brands/:brandId/agents/:agentId/ratings': { allowed: 'representative', prepare: onRepresentative },
  'GET /brands/:brandId/agents/:agentId/ratings/details': {
    allowed: 'representative',
    prepare: onRepresentative,
  },
  'DELETE /brands/:brandId/agents/:agentId/ratings/:ratingId': {
    allowed: 'owner',
    async prepare({ t, brand, staff: { manager } }) {
      await makeRating(t, brand, manager);
      const { ratings } = await ok(manager.get(`${brand.path}/agents/${manager.id}/ratings/details`));
      return { params: { agentId: manager.id, ratingId: ratings[0].id } };
    },
  },
};
