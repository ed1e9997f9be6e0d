import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeCustomer } from '#server/testing/factories.ts';
import { sceneTicket } from '../../tickets/testing/scenes.ts';

const onStranger = async ({ t, brand }: Scene) => ({ params: { uuid: (await makeCustomer(t, brand)).uuid } });

export const rows: AccessRows = {
  'PUT /brands/:brandId/customers/:uuid/note': {
    allowed: 'representative',
    prepare: async (scene) => ({
      params: { uuid: (await sceneTicket(scene)).customer.uuid },
      body: { note: 'Text' },
    }),
  },
  'DELETE /brands/:brandId/customers/:uuid': { allowed: 'co-owner', prepare: onStranger },
  'GET /brands/:brandId/blocks': { allowed: 'manager' },
  'POST /brands/:brandId/blocks': {
    allowed: 'manager',
    prepare: async (scene) => ({ body: { customer_uuid: (await onStranger(scene)).params.uuid } }),
  },
  'DELETE /brands/:brandId/blocks/:uuid': { allowed: 'manager', prepare: onStranger },
  'PUT /brands/:brandId/form-fields': {
    allowed: 'co-owner',
    prepare: () => ({ body: { form_fields: { product: 'optional' } } }),
  },
  'GET /brands/:brandId/customer-tickets/preferences': { allowed: 'customer' },
  'PUT /brands/:brandId/customer-tickets/preferences': {
    allowed: 'customer',
    prepare: () => ({ body: { ims_stopped: false } }),
  },
};
