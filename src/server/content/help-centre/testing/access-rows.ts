import { transact } from '#server/platform/desk/desk.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { createArticle } from '../../knowledge-base/edit-articles.ts';

const publish = ({ t, brand }: Scene) =>
  transact(t.desk, (tx) =>
    createArticle(tx, brand.id, { title: 'Sizes', content: 'Sample', category: 'General', is_public: true }),
  );

export const rows: AccessRows = {
  'GET /brands/:brandId/articles': { allowed: 'everyone' },
  'GET /brands/:brandId/articles/:articleId': {
    allowed: 'everyone',
    prepare: async (scene) => ({ params: { articleId: await publish(scene) } }),
  },
  'GET /brands/:brandId/answers': { allowed: 'everyone', prepare: () => ({ query: 'search=sizes' }) },
  'POST /brands/:brandId/answers/misses': {
    allowed: 'everyone',
    prepare: () => ({ body: { search: 'hat' } }),
  },
  'POST /brands/:brandId/answers/votes': {
    allowed: 'everyone',
    foreignBody: 404,
    prepare: async (scene) => ({ body: { kind: 'article', id: await publish(scene), helpful: true } }),
  },
  'GET /brands/:brandId/answers/synonyms': { allowed: 'manager' },
  'PUT /brands/:brandId/answers/synonyms': {
    allowed: 'manager',
    prepare: () => ({ body: { synonyms: [['hud', 'remote']] } }),
  },
  'GET /brands/:brandId/answers/insights': { allowed: 'manager' },
};
