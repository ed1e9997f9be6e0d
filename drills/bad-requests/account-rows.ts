import type { RouteKey, Wire } from '#contracts/index.ts';
import type { ErrorBody } from '#contracts/platform/route.ts';
import { createLoginLink } from '#server/app/recovery/login-link.ts';
import { makeInvitation } from '#server/brands/invitations/testing/factories.ts';
import { turnOnSecondFactor } from '#server/identity/auth/testing/second-factor.ts';
import type { Scene } from '#server/testing/access.ts';
import { form, type Answer } from '#server/testing/client.ts';
import {
  lastCode,
  makeAvatar,
  makeImage,
  makeOperator,
  makeUser,
  PASSWORD,
  signIn,
} from '#server/testing/factories.ts';
import type { Prepare } from './rehearsals.ts';

const newPassword = 'Another-Kiosk-8';

const bodyOf = async <Key extends RouteKey>(
  _key: Key,
  answer: Promise<Answer>,
): Promise<Wire<Key, 'response'>> => (await answer).body as Wire<Key, 'response'>;

async function withCode(
  { t }: Scene,
  { name: avatarName, uuid }: { name: string; uuid: string },
): Promise<{ avatarName: string; code: string }> {
  await t.client().post('/api/send-code', { avatarName });
  return { avatarName, code: await lastCode(t, uuid) };
}

const onInvitation: Prepare = async ({ t, brand }) => {
  const { key, uuid, name } = await makeInvitation(t, brand);
  return { params: { id: key }, body: { uuid, avatarName: name } };
};

const withRecoveryCode: Prepare = async ({ t, actor }) => ({
  body: { code: (await turnOnSecondFactor(t, actor)).recovery[0] },
});

async function asOperator({
  t,
  actor,
}: Scene): Promise<{ token?: string; body: { avatar: string; reason: string } }> {
  return { token: (await makeOperator(t)).token, body: { avatar: actor.uuid, reason: 'Sample' } };
}

const asOperatorOnSecondFactor: typeof asOperator = async (scene) => {
  await turnOnSecondFactor(scene.t, scene.actor);
  return asOperator(scene);
};

/** Has the operator's act begun on the actor, and aims at undoing it. */
const undoing =
  (path: string, prepare: typeof asOperator): Prepare =>
  async (scene) => {
    const { token, body } = await prepare(scene);
    await scene.t.client(token).post(path, body);
    return { token, params: { uuid: scene.actor.uuid } };
  };
const onRemoval = undoing('/api/operator/second-factor-removals', asOperatorOnSecondFactor);

/** For the routes outside a brand that take a secret, which no guess would find, or need an account of their own. */
export const ACCOUNT_ROWS: Partial<Record<RouteKey, Prepare>> = {
  'POST /login': ({ actor }) => ({ body: { avatarName: actor.name, password: PASSWORD } }),
  'POST /verify-code': async (scene) => ({ body: await withCode(scene, await makeAvatar(scene.t)) }),
  'POST /reset-password': async (scene) => ({
    body: { ...(await withCode(scene, scene.actor)), newPassword },
  }),
  async 'POST /setup-password'(scene) {
    const given = await withCode(scene, await makeAvatar(scene.t));
    const { token } = await bodyOf('POST /verify-code', scene.t.client().post('/api/verify-code', given));
    return { token, body: { avatarName: given.avatarName, password: PASSWORD } };
  },
  'POST /account/request-password-reset': () => ({}),
  'DELETE /account/sessions': () => ({}),
  'PATCH /account/password': () => ({ body: { currentPassword: PASSWORD, newPassword } }),
  async 'POST /account/confirm-password-reset'({ t, actor }) {
    await actor.post('/api/account/request-password-reset');
    return { body: { code: await lastCode(t, actor.uuid), newPassword } };
  },
  async 'DELETE /account/sessions/:session'({ t, actor }) {
    await signIn(t, actor);
    const { sessions } = await bodyOf('GET /account/sessions', actor.get('/api/account/sessions'));
    return { params: { session: sessions.find(({ is_current }) => !is_current)?.id ?? '' } };
  },
  'POST /account/second-factor/setup': () => ({ body: { currentPassword: PASSWORD } }),
  'DELETE /account/second-factor/setup': () => ({}),
  'POST /account/second-factor/recovery-codes': withRecoveryCode,
  'POST /account/second-factor/turn-off': withRecoveryCode,
  async 'POST /verify-second-factor'({ t, actor }) {
    const { recovery } = await turnOnSecondFactor(t, actor);
    const refusal = await t.client().post('/api/login', { avatarName: actor.name, password: PASSWORD });
    return { body: { challenge: (refusal.body as ErrorBody).challenge, code: recovery[0] } };
  },
  'POST /operator/deputies': asOperator,
  'DELETE /operator/deputies/:uuid': undoing('/api/operator/deputies', asOperator),
  'POST /operator/second-factor-removals': asOperatorOnSecondFactor,
  'DELETE /operator/second-factor-removals/:uuid': onRemoval,
  'DELETE /account/second-factor/removal': async (scene) => ({
    ...(await onRemoval(scene)),
    token: scene.actor.token,
  }),
  'POST /verify-link': async ({ t }) => ({
    body: { code: new URL(await createLoginLink(t.desk, {})).searchParams.get('link') },
  }),
  'DELETE /account': async ({ t }) => ({ token: (await makeUser(t)).token, body: { password: PASSWORD } }),
  'GET /invitations/:id': onInvitation,
  'POST /invitations/:id/accept-by-uuid': onInvitation,
  'POST /invitations/:id/decline-by-uuid': onInvitation,
  async 'GET /stores/:slug'({ brand, actor }) {
    await actor.put(`${brand.path}/look`, { slug: 'sample-store' });
    return { params: { slug: 'sample-store' } };
  },
  async 'GET /downloads/:token'({ brand, actor }) {
    const made = await bodyOf(
      'POST /brands/:brandId/exports',
      actor.post(`${brand.path}/exports`, { kind: 'tickets' }),
    );
    return { params: { token: made.url.split('/').at(-1) ?? '' } };
  },
  async 'GET /files/:key'({ brand, actor }) {
    const upload = actor.post(`${brand.path}/faqs/upload-image`, form({ image: await makeImage() }));
    const { image_url } = await bodyOf('POST /brands/:brandId/faqs/upload-image', upload);
    return { params: { key: image_url.split('/').at(-1) ?? '' } };
  },
};
