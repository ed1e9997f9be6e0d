import type { ReactNode } from 'react';
import { ApiKeysCard } from '#web/features/api-keys/ApiKeysCard.tsx';
import { BrandPage } from '#web/features/brands/BrandPage.tsx';
import { BackToSettings } from '#web/features/settings/BackToSettings.tsx';
import { WebhooksCard } from '#web/features/webhooks/WebhooksCard.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/webhooks', { params });
  prefetchApi('GET /brands/:brandId/api-keys', { params });
};

export default function IntegrationsPage(): ReactNode {
  return (
    <BrandPage
      title="Integrations"
      description="Connect this brand to your other tools."
      back={<BackToSettings />}
    >
      <WebhooksCard />
      <ApiKeysCard />
    </BrandPage>
  );
}
