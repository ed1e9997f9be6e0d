import { z } from 'zod';
import { amount } from '#contracts/billing/wallet/routes.ts';
import { ceiling } from '#contracts/commerce/boxes/routes.ts';
import { OBJECT_KINDS } from '#contracts/grid/devices/kinds.ts';
import { avatarName } from '#contracts/identity/auth/routes.ts';
import { id, integer, line, prose, timestamp } from '#contracts/platform/fields.ts';
import { LOCALES } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { byteLength } from '#contracts/platform/text.ts';
import { DAY, SECOND } from '#contracts/platform/time.ts';

const MAX_SKIP_SECONDS = (1000 * DAY) / SECOND;

const key = z.guid().toLowerCase();
const withinBytes = (label: string, max: number): z.ZodType<string, string> =>
  z
    .string()
    .min(1, `${label} is required`)
    .refine((text) => byteLength(text) <= max, `${label} can have ${max} bytes at most`);
const success = z.object({ success: z.boolean() });

const sandboxAvatar = z.object({ uuid: z.string(), name: z.string() });
export type SandboxAvatar = z.infer<typeof sandboxAvatar>;

const sandboxMessage = z.object({
  kind: z.enum(['im', 'chat', 'url', 'dialog', 'inventory', 'money']),
  /** The name of the object, or the store's avatar, that it came from. */
  from: z.string(),
  text: z.string(),
  /** The page that a `url` message offers, or else the first link in the text. */
  url: z.string().optional(),
  /** The contents of a notecard that a store's avatar wrote. */
  notecard: z.string().optional(),
});
export type SandboxMessage = z.infer<typeof sandboxMessage>;

const sandboxObject = z.object({
  id: z.string(),
  kind: z.enum(OBJECT_KINDS),
  name: z.string(),
  owner: sandboxAvatar,
  brand: z.object({ id: z.int(), name: z.string() }).nullable(),
  /** The text that floats above it. */
  text: z.string(),
});
export type SandboxObject = z.infer<typeof sandboxObject>;

const relayState = z.object({
  /** False while it is taken down. */
  running: z.boolean(),
  /** As the desk sees it. It counts a relay as online until that has been silent for a while. */
  online: z.boolean(),
  /** How many jobs wait in the outbox. */
  queued: z.int(),
});

const sandboxWorld = z.object({
  now: timestamp,
  avatars: z.array(sandboxAvatar.extend({ online: z.boolean() })),
  objects: z.array(sandboxObject),
  /** Those of `avatars` that a store's program runs. */
  store_avatars: z.array(sandboxAvatar),
  relay: relayState,
  staff: z.array(z.object({ name: z.string(), role: z.enum(ROLES), password: z.string() })),
});
export type SandboxWorld = z.input<typeof sandboxWorld>;

/** Only the demo has these routes. */
export const sandboxContracts = {
  'GET /sandbox/world': {
    scope: 'public',
    outdatedBy: ['sandbox'],
    summary: 'Everything on the simulated grid, and the sample staff',
    response: sandboxWorld,
  },
  'POST /sandbox/avatars': {
    scope: 'public',
    summary: 'Put an avatar on the grid. The same name gives the same avatar',
    body: z.object({
      name: avatarName,
      /** Of its viewer, until the demo restarts. */
      language: z.enum(LOCALES).optional(),
    }),
    response: sandboxAvatar,
  },
  'GET /sandbox/avatars/:uuid/inbox': {
    scope: 'public',
    outdatedBy: ['sandbox'],
    summary: 'What objects have sent to an avatar, oldest first',
    response: z.object({ messages: z.array(sandboxMessage) }),
  },
  'POST /sandbox/avatars/:uuid/presence': {
    scope: 'public',
    summary: 'Log an avatar out of the grid, or in again',
    body: z.object({ online: z.boolean() }),
    response: success,
  },
  'POST /sandbox/store-avatars': {
    scope: 'public',
    summary: "Start a store's avatar as the account of this name, and wait until it has paired",
    body: z.object({ name: avatarName, code: line('Pairing code', 100) }),
    response: z.object({ uuid: z.string() }),
    status: 201,
  },
  'POST /sandbox/avatars/:uuid/ims': {
    scope: 'public',
    summary: "IM a store's avatar",
    body: z.object({ to_uuid: key, text: withinBytes('Text', LIMITS.imBytes) }),
    response: success,
  },
  'POST /sandbox/avatars/:uuid/notecards': {
    scope: 'public',
    summary: "Drop a notecard on a store's avatar",
    body: z.object({ to_uuid: key, name: line('Name', 63), text: withinBytes('Text', LIMITS.notecardBytes) }),
    response: success,
  },
  'POST /sandbox/delivery-boxes': {
    scope: 'public',
    summary: 'Rez a delivery box with these items, and wait until it has reported them',
    body: z.object({
      owner_uuid: key,
      code: line('Pairing code', 100),
      items: z.array(line('Item name', 63)).max(2000),
    }),
    response: z.object({ id: z.string() }),
    status: 201,
  },
  'POST /sandbox/kiosks': {
    scope: 'public',
    summary: 'Rez a kiosk, and wait until it has paired',
    body: z.object({ owner_uuid: key, brand_id: id, hud_secret: line('HUD secret', 100) }),
    response: z.object({ id: z.string() }),
    status: 201,
  },
  'POST /sandbox/kiosks/:id/notecards': {
    scope: 'public',
    summary: 'Put a notecard into a kiosk, in place of any of that name',
    body: z.object({ name: line('Name', 63), text: prose('Text', 10_000, { required: false }) }),
    response: success,
  },
  'POST /sandbox/refund-boxes': {
    scope: 'public',
    summary: 'Rez a refund box with these ceilings, and wait until it has paired and may debit',
    body: z.object({
      owner_uuid: key,
      code: line('Pairing code', 100),
      max_refund_l: ceiling,
      max_daily_l: ceiling,
    }),
    response: z.object({ id: z.string() }),
    status: 201,
  },
  'POST /sandbox/objects/:id/touch': {
    scope: 'public',
    summary: 'Touch an object. What it says arrives in the inbox',
    body: z.object({ avatar_uuid: key }),
    response: success,
  },
  'POST /sandbox/terminal/pay': {
    scope: 'public',
    summary: 'Pay the terminal with pretend L$, and wait for its receipt',
    body: z.object({ avatar_uuid: key, amount_l: amount }),
    response: success,
  },
  'POST /sandbox/payment-huds': {
    scope: 'public',
    summary: 'Wear a payment HUD, and wait until it has paired',
    body: z.object({ avatar_uuid: key, code: line('Pairing code', 100) }),
    response: z.object({ id: z.string() }),
    status: 201,
  },
  'POST /sandbox/customer-huds': {
    scope: 'public',
    summary: "Wear a brand's customer HUD",
    body: z.object({ avatar_uuid: key, brand_id: id }),
    response: z.object({ id: z.string() }),
    status: 201,
  },
  'POST /sandbox/relay': {
    scope: 'public',
    summary: 'Take the relay down, or bring it back',
    body: z.object({ running: z.boolean() }),
    response: relayState,
  },
  'POST /sandbox/clock': {
    scope: 'public',
    summary: 'Skip ahead in time, and run the sweeps that fall due',
    body: z.object({ advance_seconds: integer(0, MAX_SKIP_SECONDS) }),
    response: z.object({ now: timestamp }),
  },
} satisfies Contracts;
