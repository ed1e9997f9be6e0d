import { transact } from '#server/platform/desk/desk.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { form } from '#server/testing/client.ts';
import { makeImage } from '#server/testing/factories.ts';
import { createArticle } from '../edit-articles.ts';
import { categoriesOf } from '../queries.ts';

const body = { title: 'Redeliveries', content: '<p>Use the terminal.</p>', category: 'General' };
const makeArticle = ({ t, brand }: Scene) => transact(t.desk, (tx) => createArticle(tx, brand.id, body));
const withArticle = async (scene: Scene) => ({ params: { articleId: await makeArticle(scene) } });
const categoryIds = async ({ t, brand }: Scene) => (await categoriesOf(t.desk, brand.id)).map(({ id }) => id);
const withCategory = async (scene: Scene) => ({
  params: { categoryId: (await categoryIds(scene))[0]! },
  body: { name: 'Sizing' },
});

export const rows: AccessRows = {
  'GET /brands/:brandId/knowledge-base': { allowed: 'representative' },
  'GET /brands/:brandId/knowledge-base/search': { allowed: 'representative' },
  'GET /brands/:brandId/knowledge-base/recent': { allowed: 'representative' },
  'GET /brands/:brandId/knowledge-base/categories': { allowed: 'representative' },
  'GET /brands/:brandId/knowledge-base/tags': { allowed: 'representative' },
  'GET /brands/:brandId/knowledge-base/status': { allowed: 'representative' },
  'GET /brands/:brandId/knowledge-base/:articleId': { allowed: 'representative', prepare: withArticle },
  'POST /brands/:brandId/knowledge-base': { allowed: 'manager', prepare: () => ({ body }) },
  'PUT /brands/:brandId/knowledge-base/:articleId': {
    allowed: 'manager',
    prepare: async (scene) => ({ ...(await withArticle(scene)), body: { is_active: false } }),
  },
  'PUT /brands/:brandId/knowledge-base/:articleId/versions/:language': {
    allowed: 'manager',
    prepare: async (scene) => ({ params: { articleId: await makeArticle(scene), language: 'de' }, body }),
  },
  'DELETE /brands/:brandId/knowledge-base/:articleId': { allowed: 'manager', prepare: withArticle },
  'PATCH /brands/:brandId/knowledge-base/reorder': {
    allowed: 'manager',
    foreignBody: 400,
    prepare: async (scene) => ({
      body: {
        category: 'General',
        articleIds: [await makeArticle(scene), await makeArticle(scene)].reverse(),
      },
    }),
  },
  'PATCH /brands/:brandId/knowledge-base/toggle': {
    allowed: 'manager',
    prepare: () => ({ body: { enabled: false } }),
  },
  'POST /brands/:brandId/knowledge-base/upload-image': {
    allowed: 'manager',
    prepare: async () => ({ body: form({ image: await makeImage() }) }),
  },
  'GET /brands/:brandId/knowledge-base/categories/manage': { allowed: 'manager' },
  'POST /brands/:brandId/knowledge-base/categories': {
    allowed: 'manager',
    prepare: () => ({ body: { name: 'Sizing' } }),
  },
  'PUT /brands/:brandId/knowledge-base/categories/:categoryId': { allowed: 'manager', prepare: withCategory },
  'DELETE /brands/:brandId/knowledge-base/categories/:categoryId': {
    allowed: 'manager',
    prepare: withCategory,
  },
  'PATCH /brands/:brandId/knowledge-base/categories/reorder': {
    allowed: 'manager',
    foreignBody: 400,
    prepare: async (scene) => ({ body: { categoryIds: (await categoryIds(scene)).reverse() } }),
  },
};
