import { z } from 'zod';
import { done, timestamp } from '#contracts/platform/fields.ts';
import { ROLES } from '#contracts/platform/roles.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { nestedTwin } from '#contracts/platform/twins.ts';

export const role = z.enum(ROLES);

const socialLinks = z.record(z.string(), z.string());

/** What a brand adds to its portal.  */
export const customizations = z.object({ custom_message: z.string(), social_links: socialLinks });

/** What the caller may open or do in a brand. */
const brandAbilities = z.object({
  manageTickets: z.boolean(),
  editContent: z.boolean(),
  administer: z.boolean(),
  own: z.boolean(),
});
export type BrandAbilities = z.infer<typeof brandAbilities>;

export const brand = z.object({
  id: z.int(),
  name: z.string(),
  description: z.string(),
  slurl: z.string().nullable(),
  kiosk_slurl: z.string().nullable(),
  logo_url: z.string().nullable(),
  ...customizations.shape,
  customizations: nestedTwin(customizations),
  sends_ims: z.boolean(),
  /** Null unless the operator has suspended it. */
  suspension_reason: z.string().nullable(),
  faqs_enabled: z.boolean(),
  knowledge_base_enabled: z.boolean(),
  auto_archive_days: z.int().nullable(),
  auto_close_days: z.int().nullable(),
  reply_edit_window_minutes: z.int(),
  managers_can_invite: z.boolean(),
  invitation_expiry_hours: z.int(),
  max_team_size: z.int(),
  created_at: timestamp,
  role,
  can: brandAbilities,
});
export type Brand = z.input<typeof brand>;

export const brandContracts = {
  'GET /brands/:brandId/role': {
    scope: 'representative',
    apiKey: true,
    openThrough: 'hard_deleted',
    outdatedBy: ['access'],
    summary: "The caller's role in a brand",
    response: z.object({ role }),
  },
  'GET /brands/:brandId/hud-secret': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['kiosks'],
    summary: 'The secret that pairs a kiosk',
    response: z.object({ hud_secret: z.string() }),
  },
  'POST /brands/:brandId/regenerate-hud-secret': {
    scope: 'co-owner',
    openThrough: 'expired',
    summary: "Replace the secret, which revokes the brand's kiosks and customer sessions",
    idempotent: true,
    response: done.extend({ hud_secret: z.string() }),
  },
} satisfies Contracts;
