import { randomUUID } from 'node:crypto';
import type { SandboxMessage } from '#contracts/app/sandbox/routes.ts';
import { toDisplayName } from '#contracts/grid/avatars/names.ts';
import { later, SECOND } from '#contracts/platform/time.ts';
import { objectHealth } from '#server/app/operator/health.ts';
import { sweep } from '#server/app/sweeps.ts';
import { requireBrand } from '#server/billing/subscriptions/public-brand.ts';
import { requireBilling } from '#server/billing/wallet/billing-switch.ts';
import { QUIET_WARNINGS } from '#server/grid/devices/quiet-warnings.ts';
import type { ScriptSetup } from '#server/grid/devices/scripts.ts';
import { isRelayOnline, relayHeardSince } from '#server/grid/outbox/outbox.ts';
import { conflict, invalid, notFound, type Refusal } from '#server/platform/refusal.ts';
import type { GridAvatar } from '../grid/grid.ts';
import { isPaired } from '../rez-device.ts';
import type { SkippingClock } from './clock.ts';
import { until } from './until.ts';
import type { World } from './world.ts';

const PATIENCE = 20 * SECOND;
const TOUCH_PATIENCE = 5 * SECOND;
const PATIENCE_PER_ITEM = 0.2 * SECOND;
/** A script's clock has 32 bits, and runs out in January 2038. */
const END_OF_TIME = new Date('2037-01-01T00:00:00Z');

export function avatarOnGrid({ grid }: World, uuid: string): GridAvatar {
  const avatar = grid.avatars.get(uuid.toLowerCase());
  if (!avatar) throw notFound('There is no such avatar in the sandbox.');
  return avatar;
}

export function ensureAvatar(world: World, name: string): GridAvatar {
  const spelled = toDisplayName(name.trim().replace(/\s*\.\s*|\s+/, ' '));
  return world.grid.avatarNamed(name) ?? world.addAvatar(spelled);
}

/** Returns the object's id once it has paired. `wrongCode` is the refusal for a code that the desk rejects. */
export async function rezAndPair(
  world: World,
  owner: GridAvatar,
  setup: ScriptSetup,
  wrongCode: Refusal,
  items: string[] = [],
): Promise<string> {
  const device = await world.addDevice({
    id: randomUUID(),
    owner_uuid: owner.uuid,
    setup,
    linkset_data: {},
    items,
  });
  const { object } = device;
  await until(world.desk, () => object.hoverText !== '', PATIENCE);
  if (isPaired(object)) return device.id;
  world.removeDevice(device);
  throw object.lastStatus === 401
    ? wrongCode
    : conflict(`The ${object.name} could not pair. Please try again.`);
}

export function rezKiosk(world: World, owner: GridAvatar, brandId: number, code: string): Promise<string> {
  const wrongCode = invalid("That is not this brand's HUD secret.", 'hud_secret');
  return rezAndPair(world, owner, { kind: 'kiosk', code, brandId }, wrongCode);
}

/** Returns once it has reported its contents. */
export async function rezDeliveryBox(
  world: World,
  owner: GridAvatar,
  code: string,
  items: string[],
): Promise<string> {
  const wrongCode = invalid('That code is wrong, used, or not for a delivery box.', 'code');
  const id = await rezAndPair(world, owner, { kind: 'delivery-box', code }, wrongCode, items);
  const isReady = (): boolean => !!world.devices.get(id)?.object.hoverText.includes('Ready');
  await until(world.desk, isReady, PATIENCE + items.length * PATIENCE_PER_ITEM);
  return id;
}

/** It takes the place of any that the avatar was wearing. */
export async function wearPaymentHud(world: World, wearer: GridAvatar, code: string): Promise<string> {
  const wrongCode = invalid(`That code is wrong, used, or not for ${wearer.name}.`, 'code');
  const id = await rezAndPair(world, wearer, { kind: 'payment-hud', code }, wrongCode);
  for (const device of world.devices.values()) {
    const isWorn = device.setup.kind === 'payment-hud' && device.object.owner === wearer.uuid;
    if (isWorn && device.id !== id) world.removeDevice(device);
  }
  return id;
}

/** An avatar wears one for each brand. */
export async function wearCustomerHud(world: World, wearer: GridAvatar, brandId: number): Promise<string> {
  await requireBrand(world.desk, brandId);
  const worn = [...world.devices.values()].find(
    ({ setup, object }) =>
      setup.kind === 'customer-hud' && setup.brandId === brandId && object.owner === wearer.uuid,
  );
  if (worn) return worn.id;
  const setup = { kind: 'customer-hud', code: '', brandId } as const;
  const { id, object } = await world.addDevice({
    id: randomUUID(),
    owner_uuid: wearer.uuid,
    setup,
    linkset_data: {},
  });
  await until(world.desk, () => object.hoverText !== '', PATIENCE);
  return id;
}

/** Returns once the terminal has said that the payment is credited, or has had time to. */
export async function payTerminal(
  { desk, terminal }: World,
  payer: GridAvatar,
  amount: number,
): Promise<void> {
  requireBilling(desk);
  if (!(await until(desk, () => terminal.showsPayButtons && terminal.hoverText !== '', PATIENCE))) {
    throw conflict('The terminal is not taking payments just now.');
  }
  const before = payer.inbox.length;
  terminal.pay(payer, amount);
  const isCredited = ({ from, text }: SandboxMessage): boolean =>
    from === terminal.name && text.includes('was added');
  await until(desk, () => payer.inbox.slice(before).some(isCredited), PATIENCE);
}

/** Returns once the object has answered, or has had time to. */
export async function touch(world: World, id: string, avatar: GridAvatar): Promise<void> {
  const device = world.devices.get(id);
  if (!device?.object.running) throw notFound('There is no such object in the sandbox.');
  const { object } = device;
  const before = avatar.inbox.length;
  object.touch(avatar);
  await until(
    world.desk,
    () => avatar.inbox.slice(before).some(({ from }) => from === object.name),
    TOUCH_PATIENCE,
  );
}

export async function setRelayRunning({ desk, relay }: World, running: boolean): Promise<void> {
  if (running === relay.running) return;
  if (!running) return relay.suspend();
  const since = desk.clock.now();
  relay.rezAgain();
  await until(desk, () => relayHeardSince(desk, since), PATIENCE);
}

/** A sweep that came before their next report would raise a false alarm. */
async function areObjectsHeard(world: World): Promise<boolean> {
  if (world.relay.running && !(await isRelayOnline(world.desk))) return false;
  const { warnings } = await objectHealth(world.desk);
  return !warnings.includes(QUIET_WARNINGS.terminal) || !world.terminal.running;
}

export async function skipTime(world: World, clock: SkippingClock, ms: number): Promise<void> {
  const { desk } = world;
  if (later(clock.now(), ms) > END_OF_TIME) {
    throw invalid(
      "The sandbox cannot go past 2036, as a script's clock runs out soon after.",
      'advance_seconds',
    );
  }
  await clock.skip(ms);
  await until(desk, () => areObjectsHeard(world), PATIENCE);
  await sweep(desk);
}
