import { useParams } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import type { TicketDetail } from '#contracts/ticket-records.ts';
import { Composer } from '#web/features/replies/Composer.tsx';
import { useReplyDraft } from '#web/features/replies/use-reply-draft.ts';
import { KnowledgeBaseButton } from '#web/features/tickets/KnowledgeBaseButton.tsx';
import { Thread } from '#web/features/tickets/Thread.tsx';
import { TicketHeader } from '#web/features/tickets/TicketHeader.tsx';
import { TicketNotFound } from '#web/features/tickets/TicketNotFound.tsx';
import { TicketPanel } from '#web/features/tickets/TicketPanel.tsx';
import { useMarkRead } from '#web/features/tickets/use-mark-read.ts';
import { hasStatus } from '#web/lib/api-error.ts';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { useTitle } from '#web/lib/title.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { keepClearOfToasts } from '#web/ui/pinned.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params: { brandId, ticketId } }) => {
  prefetchApi('GET /brands/:brandId/tickets/:ticketId', { params: { brandId, ticketId } });
  prefetchApi('GET /brands/:brandId/members', { params: { brandId } });
};

export default function TicketPage(): ReactNode {
  const { brandId, ticketId } = useParams({ from: '/staff/dashboard/brands/$brandId/tickets/$ticketId' });
  const answer = useApi('GET /brands/:brandId/tickets/:ticketId', { params: { brandId, ticketId } });
  if (hasStatus(answer.error, 400, 404)) return <TicketNotFound brandId={brandId} />;
  return (
    <Loaded
      query={answer}
      failure="Unable to load ticket information"
      skeleton={<Skeleton rows={6} label="Loading ticket..." className="p-6" />}
    >
      {(detail) => <OpenTicket key={ticketId} detail={detail} />}
    </Loaded>
  );
}

function OpenTicket({ detail }: { detail: TicketDetail }): ReactNode {
  const { ticket } = detail;
  useTitle(`#${ticket.id} ${ticket.subject}`);
  useMarkRead(ticket);
  const draft = useReplyDraft(ticket.id);
  const [panelOpen, setPanelOpen] = useState(false);
  const insert = (text: string): void =>
    draft.setText([draft.text.trimEnd(), text].filter(Boolean).join('\n\n'));

  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <TicketHeader ticket={ticket} onOpenPanel={() => setPanelOpen(true)}>
          <KnowledgeBaseButton onInsert={ticket.can.reply ? insert : undefined} />
        </TicketHeader>
        <Thread detail={detail} />
        <div ref={keepClearOfToasts} className="mx-auto w-full max-w-4xl px-3 pb-3 md:px-6 md:pb-5">
          {ticket.can.reply ? (
            <Composer ticket={ticket} draft={draft} />
          ) : (
            <Banner tone="neutral">
              This ticket is {ticket.status === 'trash' ? 'in the trash' : ticket.status} and takes no
              replies.
              {draft.text && ' Your draft is kept, in case it is reopened.'}
            </Banner>
          )}
        </div>
      </div>
      <aside
        aria-label="Details"
        className="relative w-72 shrink-0 overflow-y-auto border-s px-4 pt-4 max-md:hidden xl:w-80 xl:px-5"
      >
        <TicketPanel detail={detail} />
      </aside>
      <Dialog open={panelOpen} onOpenChange={setPanelOpen} title="Details" shape="right">
        <TicketPanel detail={detail} />
      </Dialog>
    </div>
  );
}
