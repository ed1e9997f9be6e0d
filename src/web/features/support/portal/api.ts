import { createContext, use } from 'react';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import type { Output } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { useCustomer } from '#web/lib/session.ts';

/** How many tickets the portal's home shows. */
export const RECENT_TICKETS = 3;

export const PortalContext = createContext<PortalBrand | undefined>(undefined);

export function usePortalBrand(): PortalBrand {
  const brand = use(PortalContext);
  if (!brand) throw new Error('This component belongs inside a portal');
  return brand;
}

const PREFERENCES = 'GET /brands/:brandId/customer-tickets/preferences';

/** Undefined until loaded, and for a visitor who is not signed in. */
export function usePreferences(brandId: number): Output<typeof PREFERENCES> | undefined {
  return useApi(PREFERENCES, { params: { brandId } }, { enabled: !!useCustomer(brandId) }).data;
}

/** Brands type their links freely, so only web addresses and SLURLs become links. */
export function safeLink(url: string | null | undefined): string | undefined {
  return url && /^(https?|secondlife):\/\//i.test(url) ? url : undefined;
}
