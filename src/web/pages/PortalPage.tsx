import { useSearch } from '@tanstack/react-router';
import { lazy, Suspense, type ReactNode } from 'react';
import { KnownIssues } from '#web/features/commerce/products/KnownIssues.tsx';
import { PurchaseField } from '#web/features/commerce/sales/PurchaseField.tsx';
import { RECENT_TICKETS, usePortalBrand, usePreferences } from '#web/features/support/portal/api.ts';
import { Faqs } from '#web/features/support/portal/Faqs.tsx';
import { Sidebar } from '#web/features/support/portal/Sidebar.tsx';
import { TicketForm } from '#web/features/support/portal/TicketForm.tsx';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { customerToken } from '#web/lib/session.ts';
import { useTitle } from '#web/lib/title.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { PlainText } from '#web/ui/PlainText.tsx';

const OwnPurchases = lazy(() => import('#web/features/commerce/redelivery/OwnPurchases.tsx'));

const SELF_SERVICE = 'GET /brands/:brandId/self-service';

export const prefetch: Prefetch = ({ params: { brandId } }) => {
  prefetchApi('GET /brands/:brandId/faqs', { params: { brandId }, token: null });
  prefetchApi('GET /brands/:brandId/known-issues', { params: { brandId }, token: null });
  prefetchApi(SELF_SERVICE, { params: { brandId }, token: null });
  if (!customerToken(brandId).get()) return;
  prefetchApi('GET /brands/:brandId/customer-purchases', { params: { brandId }, query: { search: '' } });
  prefetchApi('GET /brands/:brandId/customer-tickets/preferences', { params: { brandId } });
  prefetchApi('GET /brands/:brandId/customer-tickets', {
    params: { brandId },
    query: { limit: RECENT_TICKETS },
  });
};

export default function PortalPage(): ReactNode {
  const brand = usePortalBrand();
  const isPreview = useSearch({ strict: false }).preview === '1';
  const hasSelfService = !!useApi(SELF_SERVICE, { params: { brandId: brand.id }, token: null }).data?.enabled;
  const mayRedeliver = usePreferences(brand.id)?.is_blocked === false && hasSelfService && !isPreview;
  useTitle('Customer Support', brand.name);
  return (
    <>
      <h1 className="sr-only">{brand.name} Customer Support</h1>
      {isPreview && (
        <Banner title="Preview">
          This is what customers see. The tickets are samples, and no actions are saved.
        </Banner>
      )}
      {brand.custom_message && (
        <PlainText
          text={brand.custom_message}
          className="max-w-3xl border-s-2 border-line-strong ps-4 text-base"
        />
      )}
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-[minmax(0,1fr)_16rem] lg:grid-cols-[minmax(0,1fr)_21rem]">
        <div className="flex flex-col gap-5">
          <KnownIssues brandId={brand.id} />
          <Suspense>{mayRedeliver && <OwnPurchases brandId={brand.id} />}</Suspense>
          <Faqs brandId={brand.id} />
          <TicketForm isPreview={isPreview} PurchaseField={PurchaseField} />
        </div>
        <Sidebar isPreview={isPreview} hasSelfService={hasSelfService} />
      </div>
    </>
  );
}
