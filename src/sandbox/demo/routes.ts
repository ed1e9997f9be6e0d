import { SECOND } from '#contracts/platform/time.ts';
import type { Router } from '#server/platform/http/router.ts';
import { notFound } from '#server/platform/refusal.ts';
import { SAMPLE_STAFF } from '../sample-data/staff.ts';
import {
  avatarOnGrid,
  ensureAvatar,
  payTerminal,
  rezDeliveryBox,
  rezKiosk,
  setRelayRunning,
  skipTime,
  touch,
  wearCustomerHud,
  wearPaymentHud,
} from './acts.ts';
import type { SkippingClock } from './clock.ts';
import { describeAvatars, describeObjects, describeRelay } from './describe.ts';
import { rezRefundBox } from './refund-boxes.ts';
import type { World } from './world.ts';

export function sandboxRoutes(route: Router, world: World, clock: SkippingClock): void {
  let lastSkip: Promise<unknown> = Promise.resolve();

  route('GET /sandbox/world', async () => ({
    now: clock.now(),
    avatars: describeAvatars(world),
    objects: await describeObjects(world),
    store_avatars: world.storeAvatars.running,
    relay: await describeRelay(world),
    staff: [...SAMPLE_STAFF],
  }));

  route('POST /sandbox/avatars', ({ body }) => {
    const avatar = ensureAvatar(world, body.name);
    avatar.language = body.language ?? avatar.language;
    return avatar;
  });

  route('GET /sandbox/avatars/:uuid/inbox', ({ params }) => ({
    messages: avatarOnGrid(world, params.uuid).inbox,
  }));

  route('POST /sandbox/avatars/:uuid/presence', async ({ params, body }) => {
    const avatar = avatarOnGrid(world, params.uuid);
    world.setOnline(avatar, body.online);
    await world.storeAvatars.followPresence(avatar);
    return { success: true };
  });

  route('POST /sandbox/store-avatars', async ({ body }) => {
    const avatar = ensureAvatar(world, body.name);
    await world.storeAvatars.add(avatar, body.code);
    return avatar;
  });

  route('POST /sandbox/avatars/:uuid/ims', async ({ params, body: { to_uuid, text } }) => {
    await world.storeAvatars.send(avatarOnGrid(world, params.uuid), to_uuid, { kind: 'im', text });
    return { success: true };
  });

  route('POST /sandbox/avatars/:uuid/notecards', async ({ params, body: { to_uuid, ...card } }) => {
    await world.storeAvatars.send(avatarOnGrid(world, params.uuid), to_uuid, {
      kind: 'notecard',
      ...card,
      embedded: [],
    });
    return { success: true };
  });

  route('POST /sandbox/delivery-boxes', async ({ body }) => ({
    id: await rezDeliveryBox(world, avatarOnGrid(world, body.owner_uuid), body.code, body.items),
  }));

  route('POST /sandbox/kiosks', async ({ body }) => ({
    id: await rezKiosk(world, avatarOnGrid(world, body.owner_uuid), body.brand_id, body.hud_secret),
  }));

  route('POST /sandbox/kiosks/:id/notecards', ({ params, body }) => {
    const kiosk = world.devices.get(params.id);
    if (kiosk?.setup.kind !== 'kiosk') throw notFound('There is no such kiosk in the sandbox.');
    world.putNotecard(kiosk, body.name, body.text);
    return { success: true };
  });

  route('POST /sandbox/refund-boxes', async ({ body }) => ({
    id: await rezRefundBox(world, avatarOnGrid(world, body.owner_uuid), body.code, body),
  }));

  route('POST /sandbox/objects/:id/touch', async ({ params, body }) => {
    await touch(world, params.id, avatarOnGrid(world, body.avatar_uuid));
    return { success: true };
  });

  route('POST /sandbox/terminal/pay', async ({ body }) => {
    await payTerminal(world, avatarOnGrid(world, body.avatar_uuid), body.amount_l);
    return { success: true };
  });

  route('POST /sandbox/payment-huds', async ({ body }) => ({
    id: await wearPaymentHud(world, avatarOnGrid(world, body.avatar_uuid), body.code),
  }));

  route('POST /sandbox/customer-huds', async ({ body }) => ({
    id: await wearCustomerHud(world, avatarOnGrid(world, body.avatar_uuid), body.brand_id),
  }));

  route('POST /sandbox/relay', async ({ body }) => {
    await setRelayRunning(world, body.running);
    return describeRelay(world);
  });

  route('POST /sandbox/clock', async ({ body }) => {
    const skip = lastSkip.then(() => skipTime(world, clock, body.advance_seconds * SECOND));
    lastSkip = skip.catch(() => undefined);
    await skip;
    return { now: clock.now() };
  });
}
