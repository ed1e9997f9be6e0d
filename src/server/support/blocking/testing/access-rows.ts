import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeCustomer } from '#server/testing/factories.ts';

const onStranger = async ({ t, brand }: Scene) => ({ params: { uuid: (await makeCustomer(t, brand)).uuid } });

export const rows: AccessRows = {
  'GET /brands/:brandId/blocks': { allowed: 'manager' },
  'POST /brands/:brandId/blocks': {
    allowed: 'manager',
    prepare: async (scene) => ({ body: { customer_uuid: (await onStranger(scene)).params.uuid } }),
  },
  'DELETE /brands/:brandId/blocks/:uuid': { allowed: 'manager', prepare: onStranger },
};
