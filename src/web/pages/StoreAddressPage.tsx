import { Navigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { Centred } from '#web/features/support/portal/Centred.tsx';
import { InLanguage } from '#web/features/support/portal/InLanguage.tsx';
import { NoPortal } from '#web/features/support/portal/PortalFrame.tsx';
import { useApi } from '#web/lib/queries.ts';
import { LoadingScreen } from '#web/ui/Logo.tsx';

/** A store's readable address, which leads to its portal. */
export default function StoreAddressPage(): ReactNode {
  const { slug } = useParams({ from: '/s/$slug' });
  const { data, error, refetch } = useApi('GET /stores/:slug', { params: { slug }, token: null });
  if (data) return <Navigate to="/brands/$brandId" params={data} search replace />;
  return (
    <InLanguage brandId={0}>
      {() =>
        error ? (
          <Centred>
            <NoPortal error={error} onRetry={refetch} />
          </Centred>
        ) : (
          <LoadingScreen />
        )
      }
    </InLanguage>
  );
}
