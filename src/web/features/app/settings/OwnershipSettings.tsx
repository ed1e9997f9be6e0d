import type { ReactNode } from 'react';
import { SubscriptionPanel } from '#web/features/billing/subscriptions/SubscriptionPanel.tsx';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { ExportCard } from '#web/features/integrations/exports/ExportCard.tsx';
import { OwnershipCards } from '../brand-transfer/OwnershipCards.tsx';

export default function OwnershipSettings(): ReactNode {
  return (
    <>
      {useIsBilled() && <SubscriptionPanel />}
      <ExportCard />
      <OwnershipCards />
    </>
  );
}
