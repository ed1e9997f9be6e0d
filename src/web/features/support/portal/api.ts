import type { UseQueryResult } from '@tanstack/react-query';
import { createContext, use } from 'react';
import type { Language, Locale } from '#contracts/platform/languages.ts';
import type { PortalBrand } from '#contracts/support/portal/routes.ts';
import { api, type Input, type Output } from '#web/lib/api.ts';
import { t } from '#web/lib/messages.ts';
import { apiQuery, optimistically, useApi } from '#web/lib/queries.ts';
import { useCustomer } from '#web/lib/session.ts';
import { toastError } from '#web/ui/toast.ts';
import { useLanguage } from './language.ts';

/** The portal's home shows a customer's open tickets, and then whichever of their latest are closed. */
export const OPEN_TICKETS = { open: true, limit: 10 };
export const RECENT_TICKETS = { limit: 3 };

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

export function savePreferences(brandId: number, body: { ims_stopped?: boolean; language?: Language }): void {
  const params = { brandId };
  optimistically(
    apiQuery(PREFERENCES, { params }),
    (before) => ({ ...before, ...body }),
    () => api('PUT /brands/:brandId/customer-tickets/preferences', { params, body }),
  ).catch((error: unknown) => toastError(error, t('portal.choiceFailed')));
}

/** The input of a public read that is in the reader's language. With no token, a manager sees what customers see. */
export function asReader(brandId: number, language: Locale): Input<'GET /brands/:brandId/topics'> {
  return { params: { brandId }, query: { language }, token: null };
}

export const useFaqs = (brandId: number): UseQueryResult<Output<'GET /brands/:brandId/faqs'>> =>
  useApi<'GET /brands/:brandId/faqs'>('GET /brands/:brandId/faqs', asReader(brandId, useLanguage()));

export const usePortalTopics = (brandId: number): UseQueryResult<Output<'GET /brands/:brandId/topics'>> =>
  useApi('GET /brands/:brandId/topics', asReader(brandId, useLanguage()));

/** Brands type their links freely, so only web addresses and SLURLs become links. */
export function safeLink(url: string | null | undefined): string | undefined {
  return url && /^(https?|secondlife):\/\//i.test(url) ? url : undefined;
}
