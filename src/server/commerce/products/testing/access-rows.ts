import { randomUUID } from 'node:crypto';
import { ok } from '#server/support/tickets/testing/factories.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';

const allowed = 'manager';

const productIn = async ({ brand }: Scene): Promise<number> =>
  (await ok(brand.owner.post(`${brand.path}/products`, { name: `Sample ${randomUUID()}` }))).product.id;

export const rows: AccessRows = {
  'GET /brands/:brandId/products': { allowed: 'representative' },
  'POST /brands/:brandId/products': { allowed, prepare: () => ({ body: { name: 'Sample' } }) },
  'PATCH /brands/:brandId/products/:productId': {
    allowed,
    prepare: async (scene) => ({ params: { productId: await productIn(scene) }, body: { notice: 'Sample' } }),
  },
  'POST /brands/:brandId/products/group': {
    allowed,
    foreignBody: 404,
    prepare: async (scene) => ({ body: { product_ids: [await productIn(scene)], group: 'Sample' } }),
  },
  'POST /brands/:brandId/products/:productId/merge': {
    allowed,
    foreignBody: 404,
    prepare: async (scene) => ({
      params: { productId: await productIn(scene) },
      body: { product_ids: [await productIn(scene)] },
    }),
  },
  'GET /brands/:brandId/known-issues': { allowed: 'everyone' },
};
