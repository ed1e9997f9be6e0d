import type { ReactNode } from 'react';
import {
  AutoArchiveCard,
  AutoCloseCard,
  ReplyEditWindowCard,
} from '#web/features/brands/settings/TicketCards.tsx';
import { AutoAssignCard } from '#web/features/support/assignment/AutoAssignCard.tsx';
import { QueueCards } from '#web/features/support/assignment/QueueCards.tsx';

export default function TicketSettings(): ReactNode {
  return (
    <>
      <QueueCards />
      <AutoAssignCard />
      <ReplyEditWindowCard />
      <div className="grid gap-5 sm:grid-cols-2">
        <AutoCloseCard />
        <AutoArchiveCard />
      </div>
    </>
  );
}
