import type { ReactNode } from 'react';
import { LookCard } from '#web/features/brands/look/LookCard.tsx';
import { TopicsCard } from '#web/features/content/topics/TopicsCard.tsx';
import { BlockedAvatarsCard } from '#web/features/support/blocking/BlockList.tsx';
import { TicketFormCard } from '#web/features/support/ticket-form/TicketFormCard.tsx';

export default function PortalSettings(): ReactNode {
  return (
    <>
      <LookCard />
      <TopicsCard />
      <TicketFormCard />
      <BlockedAvatarsCard />
    </>
  );
}
