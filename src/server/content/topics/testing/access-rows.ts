import type { AccessRows, Scene } from '#server/testing/access.ts';
import { topicsOf } from '../queries.ts';

const body = { name: 'Gift cards' };
const topicIds = async ({ t, brand }: Scene) => (await topicsOf(t.desk, brand.id)).map(({ id }) => id);
const withTopic =
  (more: object = {}) =>
  async (scene: Scene) => ({ params: { topicId: (await topicIds(scene))[0]!, ...more }, body });

export const rows: AccessRows = {
  'GET /brands/:brandId/topics': { allowed: 'everyone' },
  'GET /brands/:brandId/ticket-topics': { allowed: 'representative' },
  'POST /brands/:brandId/topics': { allowed: 'manager', prepare: () => ({ body }) },
  'PUT /brands/:brandId/topics/:topicId': { allowed: 'manager', prepare: withTopic() },
  'PUT /brands/:brandId/topics/:topicId/versions/:language': {
    allowed: 'manager',
    prepare: withTopic({ language: 'de' }),
  },
  'DELETE /brands/:brandId/topics/:topicId': { allowed: 'manager', prepare: withTopic() },
  'PATCH /brands/:brandId/topics/reorder': {
    allowed: 'manager',
    foreignBody: 400,
    prepare: async (scene) => ({ body: { order: (await topicIds(scene)).reverse() } }),
  },
};
