import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { makeAvatar } from '#server/testing/factories.ts';
import { saveBrand } from '../../brand/change-brand.ts';
import { makeInvitation } from './factories.ts';

async function letManagersInvite({ t, brand }: Scene) {
  const owner = {
    user: brand.owner.row,
    role: 'owner',
    brand: await requireBrand(t.desk, brand.id),
  } as const;
  await saveBrand(t.desk, owner, { managers_can_invite: true });
}

async function withAvatar(scene: Scene) {
  await letManagersInvite(scene);
  return { body: { customer_uuid: (await makeAvatar(scene.t)).uuid, role: 'representative' } };
}

async function withInvitation(scene: Scene) {
  await letManagersInvite(scene);
  return { params: { invitationId: (await makeInvitation(scene.t, scene.brand)).id } };
}

export const rows: AccessRows = {
  'POST /brands/:brandId/validate-invitation-uuid': { allowed: 'manager', prepare: withAvatar },
  'POST /brands/:brandId/invite': { allowed: 'manager', prepare: withAvatar },
  'GET /brands/:brandId/invitations': { allowed: 'manager' },
  'POST /brands/:brandId/invitations/:invitationId/resend': { allowed: 'manager', prepare: withInvitation },
  'DELETE /brands/:brandId/invitations/:invitationId': { allowed: 'manager', prepare: withInvitation },
};
