import { strangers } from '#server/brands/strangers/schema.ts';
import { resetAllowances } from '#server/platform/allowances/allowances.ts';
import type { AccessRows, Scene } from '#server/testing/access.ts';
import { lastCode, makeAvatar } from '#server/testing/factories.ts';

async function avatarAtPortal({ t, brand }: Scene) {
  await brand.owner.patch(`${brand.path}/channel-settings`, { web_sign_in_enabled: true });
  await resetAllowances(t.desk, 'portal-code');
  await t.db.delete(strangers);
  return makeAvatar(t);
}

export const rows: AccessRows = {
  'POST /brands/:brandId/web-sign-in/send-code': {
    allowed: 'everyone',
    prepare: async (scene) => ({ body: { avatar: (await avatarAtPortal(scene)).name } }),
  },
  'POST /brands/:brandId/web-sign-in/verify-code': {
    allowed: 'everyone',
    async prepare(scene) {
      const { name, uuid } = await avatarAtPortal(scene);
      await scene.t.client().post(`${scene.brand.path}/web-sign-in/send-code`, { avatar: name });
      return { body: { avatar: name, code: await lastCode(scene.t, uuid) } };
    },
  },
};
