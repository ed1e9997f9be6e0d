import type { z } from 'zod';
import type { brand as brandSchema } from '#contracts/brands/brand/routes.ts';
import { publicFileUrl } from '#server/platform/files/links.ts';
import { brandAbilities, sendsIms } from './policy.ts';
import type { Membership } from './queries.ts';
import type { BrandRow } from './schema.ts';

export function logoUrl({ logo_key }: BrandRow): string | null {
  return logo_key && publicFileUrl(logo_key);
}

/** A brand as one of its members sees it. */
export function brandRecord({ brand, role }: Membership): z.output<typeof brandSchema> {
  return {
    ...brand,

    logo_url: logoUrl(brand),
    sends_ims: sendsIms(brand),
    role,
    can: brandAbilities(role),
  };
}
