import type { ReactNode } from 'react';
import { BlockedAvatarsCard } from '#web/features/support/blocking/BlockList.tsx';
import { TicketFormCard } from '#web/features/support/ticket-form/TicketFormCard.tsx';

export default function PortalSettings(): ReactNode {
  return (
    <>
      <TicketFormCard />
      <BlockedAvatarsCard />
    </>
  );
}
