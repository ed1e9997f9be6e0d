import type { ReactNode } from 'react';
import { OwnershipCards } from '#web/features/app/brand-transfer/OwnershipCards.tsx';
import { SubscriptionPanel } from '#web/features/billing/subscriptions/SubscriptionPanel.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { InvitationSettingsCard } from '#web/features/brands/settings/InvitationSettingsCard.tsx';
import { HudSecretCard, InworldNotificationsCard } from '#web/features/brands/settings/InworldCards.tsx';
import {
  AutoArchiveCard,
  AutoCloseCard,
  ReplyEditWindowCard,
} from '#web/features/brands/settings/TicketCards.tsx';
import { StoreCards } from '#web/features/integrations/exports/StoreCards.tsx';
import { AutoAssignCard } from '#web/features/support/assignment/AutoAssignCard.tsx';
import { QueueCards } from '#web/features/support/assignment/QueueCards.tsx';
import { BlockedAvatarsCard } from '#web/features/support/blocking/BlockList.tsx';
import { TicketFormCard } from '#web/features/support/ticket-form/TicketFormCard.tsx';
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
      <TicketFormCard />
      <BlockedAvatarsCard />
      <InvitationSettingsCard />
      <HudSecretCard />
      <StoreCards />
      <OwnershipCards />
    </BrandPage>
  );
}
