import { z } from 'zod';
import { done, timestamp } from '#contracts/platform/fields.ts';
import type { Contracts } from '#contracts/platform/route.ts';

const channelSettings = z.object({ im_tickets_enabled: z.boolean(), web_sign_in_enabled: z.boolean() });

const storeAvatar = z.object({
  uuid: z.string(),
  name: z.string().nullable(),
  /** Whether the desk hears from its program. */
  is_running: z.boolean(),
  /** Whether it is logged in as well. */
  online: z.boolean(),
  /** Why a running program is not logged in. */
  problem: z.string().nullable(),
  last_seen_at: timestamp,
  /** How many more messages it may send, counting the past 24 hours. */
  budget_left: z.int(),
  daily_budget: z.int(),
});
export type StoreAvatar = z.output<typeof storeAvatar>;

export const storeAvatarContracts = {
  'GET /brands/:brandId/channel-settings': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: 'Which ways in are open, besides the kiosk and the HUD',
    response: channelSettings,
  },
  'PATCH /brands/:brandId/channel-settings': {
    scope: 'co-owner',
    summary: "Let IMs and notecards to the store's avatar open tickets, or let anyone sign in with a code",
    body: channelSettings.partial(),
    response: done.extend(channelSettings.shape),
  },
  'GET /brands/:brandId/store-avatar': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['store-avatar'],
    summary: "The store's avatar, and whether this desk can hand out its program",
    response: z.object({ avatar: storeAvatar.nullable(), has_program: z.boolean() }),
  },
  'DELETE /brands/:brandId/store-avatar': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: "Revoke the avatar's key, and the sign-in links that it has carried",
    response: done,
  },
  'GET /store-avatar/:version/rezdesk-avatar.tgz': {
    scope: 'public',
    outdatedBy: [],
    summary: "The avatar's program, packed for npx. Any version gives this desk's",
  },
} satisfies Contracts;
