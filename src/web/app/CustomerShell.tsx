import { Outlet, useParams, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { PortalFrame } from '#web/features/support/portal/PortalFrame.tsx';
import { RatingPrompt } from '#web/features/support/ratings/RatingPrompt.tsx';
import { useLiveChannel } from '#web/lib/live.ts';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { customerToken, useCustomer } from '#web/lib/session.ts';

export const prefetch: Prefetch = ({ params: { brandId } }) =>
  prefetchApi('GET /brands/:brandId/landing-page', { params: { brandId } });

export default function CustomerShell(): ReactNode {
  const { brandId } = useParams({ from: '/brands/$brandId' });
  const isPreview = useSearch({ strict: false }).preview === '1';
  const customer = useCustomer(brandId);
  useLiveChannel(customerToken(brandId));
  return (
    <PortalFrame brandId={brandId}>
      <Outlet key={customer?.uuid} />
      {customer && !isPreview && <RatingPrompt brandId={brandId} />}
    </PortalFrame>
  );
}
