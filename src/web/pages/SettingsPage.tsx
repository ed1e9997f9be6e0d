import type { ReactNode } from 'react';
import { BrandPage } from '#web/features/brands/BrandPage.tsx';
import { CustomerCards } from '#web/features/customer-cards/CustomerCards.tsx';
import { StoreCards } from '#web/features/exports/StoreCards.tsx';
import { OwnershipCards } from '#web/features/ownership/OwnershipCards.tsx';
import { QueueCards } from '#web/features/queues/QueueCards.tsx';
import { InvitationSettingsCard } from '#web/features/settings/InvitationSettingsCard.tsx';
import { HudSecretCard, InworldNotificationsCard } from '#web/features/settings/InworldCards.tsx';
import {
  AutoArchiveCard,
  AutoAssignCard,
  AutoCloseCard,
  ReplyEditWindowCard,
} from '#web/features/settings/TicketCards.tsx';
import { SubscriptionPanel } from '#web/features/subscriptions/SubscriptionPanel.tsx';
import { useIsBilled } from '#web/features/wallet/api.ts';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /brands/:brandId/members', { params });
  prefetchApi('GET /brands/:brandId/auto-assign', { params });
  prefetchApi('GET /brands/:brandId/inworld-notifications/settings', { params });
};

export default function SettingsPage(): ReactNode {
  return (
    <BrandPage
      title="Brand Settings"
      description="How tickets move, what is sent in-world, and who may join."
    >
      <QueueCards />
      <AutoAssignCard />
      <ReplyEditWindowCard />
      <div className="grid gap-5 sm:grid-cols-2">
        <AutoCloseCard />
        <AutoArchiveCard />
      </div>
      {useIsBilled() && <SubscriptionPanel />}
      <InworldNotificationsCard />
      <CustomerCards />
      <InvitationSettingsCard />
      <HudSecretCard />
      <StoreCards />
      <OwnershipCards />
    </BrandPage>
  );
}
