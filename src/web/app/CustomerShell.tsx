import { Outlet, useParams, useSearch } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { InLanguage } from '#web/features/support/portal/InLanguage.tsx';
import { PortalFrame } from '#web/features/support/portal/PortalFrame.tsx';
import { RatingPrompt } from '#web/features/support/ratings/RatingPrompt.tsx';
import { useLiveChannel } from '#web/lib/live.ts';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { customerToken, useCustomer } from '#web/lib/session.ts';
import { withdrawOffers } from './withdraw-offers.ts';

export const prefetch: Prefetch = ({ params: { brandId } }) =>
  prefetchApi('GET /brands/:brandId/landing-page', { params: { brandId } });

export default function CustomerShell(): ReactNode {
  const { brandId } = useParams({ from: '/brands/$brandId' });
  const isPreview = useSearch({ strict: false }).preview === '1';
  const customer = useCustomer(brandId);
  useLiveChannel(customerToken(brandId));
  useEffect(() => withdrawOffers, [customer?.uuid]);
  return (
    <InLanguage brandId={brandId}>
      {() => (
        <PortalFrame brandId={brandId}>
          <Outlet key={customer?.uuid} />
          {customer && !isPreview && <RatingPrompt key={`rating ${customer.uuid}`} brandId={brandId} />}
        </PortalFrame>
      )}
    </InLanguage>
  );
}
