import { z } from 'zod';
import { done, flag, fromJson, line, previous, prose } from '#contracts/platform/fields.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { brand } from '../brand/routes.ts';
import { SETTING_RANGES } from '../settings/ranges.ts';
import { withinOrStandard } from '../settings/routes.ts';
import { isSlurl, isWebAddress, SOCIAL_LINKS } from './rules.ts';

const OPTIONAL = { required: false } as const;

const webAddress = line('A link', LIMITS.url, OPTIONAL).refine(
  (text) => text === '' || isWebAddress(text),
  'Enter a full web address, starting with https://',
);

/** An object, or the same as JSON text. It replaces all the links, and empty ones are dropped. */
const socialLinks = z
  .preprocess(
    fromJson<Partial<Record<string, string | null>>>,
    z.partialRecord(z.enum(SOCIAL_LINKS), webAddress.nullable()),
  )
  .transform((links) =>
    Object.fromEntries(Object.entries(links).filter((link): link is [string, string] => Boolean(link[1]))),
  );

const orNull = (text: z.ZodString): z.ZodType<string | null, string | null> =>
  text.nullable().transform((value) => value || null);
const orEmpty = (text: z.ZodString): z.ZodType<string, string | null> =>
  text.nullable().transform((value) => value ?? '');

const profileInput = z
  .object({
    name: line('Brand name', LIMITS.brandName),
    description: orEmpty(prose('Description', LIMITS.brandDescription, OPTIONAL)),
    slurl: orNull(
      line('SLURL', LIMITS.slurl, OPTIONAL).refine(
        (text) => text === '' || isSlurl(text),
        'A SLURL starts with https://maps.secondlife.com/ or secondlife://',
      ),
    ),
    /** Null removes the logo. A new one is uploaded, so any other address than the present one is refused. */
    logo_url: orNull(z.string()),
    custom_message: orEmpty(prose('Custom message', LIMITS.customMessage, OPTIONAL)),
    social_links: socialLinks,
    managers_can_invite: flag,
    invitation_expiry_hours: withinOrStandard(SETTING_RANGES.invitation_expiry_hours),
    max_team_size: withinOrStandard(SETTING_RANGES.max_team_size),
    kiosk_slurl: orNull(line('Kiosk SLURL', LIMITS.slurl, OPTIONAL)),
  })
  .partial()
  .extend({ previous });
export type ProfileInput = z.output<typeof profileInput>;

export const profileContracts = {
  'PUT /brands/:brandId/profile': {
    scope: 'co-owner',
    summary: `Change the given parts of a profile. A changed name or description has at most ${LIMITS.profileName} characters`,
    body: profileInput,
    response: done.extend({ brand }),
  },
  'POST /brands/:brandId/logo': {
    scope: 'co-owner',
    summary: `Replace the logo with an opaque image that is at least ${LIMITS.logoWidth} pixels wide`,
    uploads: { fields: ['logo', 'file'], max: 1 },
    response: done.extend({ logo_url: z.string() }),
  },
} satisfies Contracts;
