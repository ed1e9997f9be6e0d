import type { ReactNode } from 'react';
import { SettingsFrame } from '#web/features/app/settings/SettingsFrame.tsx';
import { ApiKeysCard } from '#web/features/integrations/api-keys/ApiKeysCard.tsx';
import { WebhooksCard } from '#web/features/integrations/webhooks/WebhooksCard.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/webhooks', { params });
  prefetchApi('GET /brands/:brandId/api-keys', { params });
};

export default function IntegrationsPage(): ReactNode {
  return (
    <SettingsFrame
      help="messages#hear-of-tickets-in-discord"
      title="Integrations"
      description="Connect this brand to your other tools."
    >
      <WebhooksCard />
      <ApiKeysCard />
    </SettingsFrame>
  );
}
