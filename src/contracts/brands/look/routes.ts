import { z } from 'zod';
import { done, previous, prose } from '#contracts/platform/fields.ts';
import { LANGUAGES } from '#contracts/platform/languages.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import type { Contracts } from '#contracts/platform/route.ts';
import { versionContract, versions } from '#contracts/platform/version-fields.ts';
import { COLOUR, LOOK_LIMITS, PORTAL_THEMES, SLUG, SLUG_RULE } from './rules.ts';

const shades = z.object({ accent: z.string(), on_accent: z.string(), soft: z.string() });

export const look = z.object({
  /** The portal also answers at `/s/<slug>`. */
  slug: z.string().nullable(),
  /** As the brand chose it. Null is the desk's own. */
  accent: z.string().nullable(),
  /** The accent with enough contrast for each theme. */
  palette: z.object({ dark: shades, light: shades }).nullable(),
  theme: z.enum(PORTAL_THEMES),
  banner_url: z.string().nullable(),
  sign_language: z.enum(LANGUAGES),
  /** Of `custom_message`. */
  versions,
});
export type Look = z.infer<typeof look>;

const orNone = (text: z.ZodString): z.ZodType<string | null, string | null> =>
  text.nullable().transform((value) => value || null);

const typed = z.string().trim().toLowerCase();

const lookInput = z
  .object({
    slug: orNone(
      typed.refine((text) => !text || (text.length <= LOOK_LIMITS.slug && SLUG.test(text)), SLUG_RULE),
    ),
    accent: orNone(
      typed.refine(
        (text) => !text || COLOUR.test(text),
        'Give the colour as # and six digits, such as #b4532a',
      ),
    ),
    theme: look.shape.theme,
    sign_language: look.shape.sign_language,
  })
  .partial();
export type LookInput = z.output<typeof lookInput>;

const saved = done.extend({ look });

export const lookContracts = {
  'GET /brands/:brandId/look': {
    scope: 'co-owner',
    openThrough: 'expired',
    outdatedBy: ['brand'],
    summary: "The colour, banner, theme and address of a brand's portal",
    response: z.object({ look, public_url: z.string() }),
  },
  'PUT /brands/:brandId/look': {
    scope: 'co-owner',
    summary: "Change the given parts of the portal's look",
    body: lookInput.extend({ previous }),
    response: saved,
  },
  'POST /brands/:brandId/look/banner': {
    scope: 'co-owner',
    summary: "Replace the portal's banner. It is cut to four by one",
    uploads: { fields: ['banner'], max: 1 },
    response: saved,
  },
  'DELETE /brands/:brandId/look/banner': {
    scope: 'co-owner',
    summary: "Remove the portal's banner",
    response: saved,
  },
  'PUT /brands/:brandId/look/versions/:language': {
    scope: 'co-owner',
    ...versionContract(
      "the brand's custom message",
      {},
      { custom_message: prose('Custom message', LIMITS.customMessage, { required: false }) },
    ),
  },
  'GET /stores/:slug': {
    scope: 'public',
    translated: true,
    outdatedBy: [],
    summary: 'The brand behind a readable address',
    response: z.object({ brandId: z.int() }),
  },
} satisfies Contracts;
