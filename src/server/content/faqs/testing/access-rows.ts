import { transact } from '#server/platform/desk/desk.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { form } from '#server/testing/client.ts';
import { makeImage } from '#server/testing/factories.ts';
import { createFaq } from '../edit-faqs.ts';

const body = { question: 'Is there a demo?', answer: '<p>Yes.</p>' };
const makeFaq = ({ t, brand }: Scene) => transact(t.desk, (tx) => createFaq(tx, brand.id, body));
const withFaq = async (scene: Scene) => ({ params: { faqId: await makeFaq(scene) }, body });

export const rows: AccessRows = {
  'GET /brands/:brandId/faqs': { allowed: 'everyone' },
  'POST /brands/:brandId/faqs': { allowed: 'manager', prepare: () => ({ body }) },
  'PUT /brands/:brandId/faqs/:faqId': { allowed: 'manager', prepare: withFaq },
  'PUT /brands/:brandId/faqs/:faqId/versions/:language': {
    allowed: 'manager',
    prepare: async (scene) => ({ params: { faqId: await makeFaq(scene), language: 'de' }, body }),
  },
  'DELETE /brands/:brandId/faqs/:faqId': { allowed: 'manager', prepare: withFaq },
  'PATCH /brands/:brandId/faqs/reorder': {
    allowed: 'manager',
    foreignBody: 400,
    prepare: async (scene) => ({ body: { order: [await makeFaq(scene), await makeFaq(scene)].reverse() } }),
  },
  'PATCH /brands/:brandId/faqs/toggle': { allowed: 'manager', prepare: () => ({ body: { enabled: false } }) },
  'POST /brands/:brandId/faqs/upload-image': {
    allowed: 'manager',
    prepare: async () => ({ body: form({ image: await makeImage() }) }),
  },
};
