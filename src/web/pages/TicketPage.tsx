import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { lazy, useEffect, useRef, useState, type ReactNode } from 'react';
import { Redeliver } from '#web/features/commerce/redelivery/Redeliver.tsx';
import { RedeliverButton } from '#web/features/commerce/redelivery/RedeliverButton.tsx';
import { Redeliveries } from '#web/features/commerce/redelivery/Redeliveries.tsx';
import { useRefunds } from '#web/features/commerce/refunds/use-refunds.tsx';
import { PurchasesPanel } from '#web/features/commerce/sales/PurchasesPanel.tsx';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { Presence } from '#web/features/support/live/Presence.tsx';
import { usePresence } from '#web/features/support/live/use-presence.ts';
import { MergedNotice } from '#web/features/support/merging/MergedNotice.tsx';
import { useNeighbours } from '#web/features/support/queues/use-neighbours.ts';
import { UnsentDrafts } from '#web/features/support/replies/UnsentDrafts.tsx';
import { useReplyDraft } from '#web/features/support/replies/use-reply-draft.ts';
import { Composer } from '#web/features/support/ticket-page/Composer.tsx';
import { KnowledgeBaseButton } from '#web/features/support/ticket-page/KnowledgeBaseButton.tsx';
import { Thread } from '#web/features/support/ticket-page/Thread.tsx';
import { TicketHeader } from '#web/features/support/ticket-page/TicketHeader.tsx';
import { TicketNotFound } from '#web/features/support/ticket-page/TicketNotFound.tsx';
import { TicketPanel } from '#web/features/support/ticket-page/TicketPanel.tsx';
import { detailQuery } from '#web/features/support/tickets/api.ts';
import { picking } from '#web/features/support/tickets/picking.ts';
import { useThreadPart } from '#web/features/support/tickets/thread-pages.ts';
import { useMarkRead } from '#web/features/support/tickets/use-mark-read.ts';
import { hasStatus } from '#web/lib/api-error.ts';
import type { Output } from '#web/lib/api.ts';
import { prefetchApi, queryClient } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { useStore } from '#web/lib/store.ts';
import { useTitle } from '#web/lib/title.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { keepClearOfToasts } from '#web/ui/pinned.ts';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

const TicketPicker = lazy(() => import('#web/features/support/ticket-page/TicketPicker.tsx'));

const NEW_NOTE = '[data-new-note]';

export const prefetch: Prefetch = ({ params: { brandId, ticketId } }) => {
  void queryClient.prefetchQuery(detailQuery({ brandId, ticketId }));
  prefetchApi('GET /brands/:brandId/members', { params: { brandId } });
  prefetchApi('GET /brands/:brandId/saved-replies', { params: { brandId } });
};

export default function TicketPage(): ReactNode {
  const { brandId, ticketId } = useParams({ from: '/staff/dashboard/brands/$brandId/tickets/$ticketId' });
  const answer = useQuery(detailQuery({ brandId, ticketId }, useThreadPart(ticketId)));
  if (hasStatus(answer.error, 400, 404)) {
    return (
      <>
        <TicketNotFound brandId={brandId} wasOpen={answer.data !== undefined} />
        <UnsentDrafts ticketId={ticketId} className="mx-auto w-full max-w-4xl px-3 pb-3 md:px-6 md:pb-5" />
      </>
    );
  }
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

function OpenTicket({ detail }: { detail: Output<'GET /brands/:brandId/tickets/:ticketId'> }): ReactNode {
  const { ticket } = detail;
  useTitle(`#${ticket.id} ${ticket.subject}`);
  useMarkRead(ticket);
  const draft = useReplyDraft(detail);
  const { others, typed } = usePresence(ticket, draft.text !== '');
  const { go, goOnAfter } = useNeighbours(ticket);
  const picked = useStore(picking);
  useEffect(() => () => picking.set(undefined), []);
  const [panelOpen, setPanelOpen] = useState(false);
  const aside = useRef<HTMLElement>(null);
  useCommands({
    note: () =>
      aside.current?.offsetParent
        ? aside.current.querySelector<HTMLElement>(NEW_NOTE)?.focus()
        : setPanelOpen(true),
  });
  const refunding = useRefunds(ticket, detail.bought);
  const panel = (
    <TicketPanel detail={detail}>
      {detail.bought && (
        <PurchasesPanel
          ticket={ticket}
          bought={detail.bought}
          actions={(purchase) => (
            <>
              <RedeliverButton purchase={purchase} />
              {refunding.button(purchase)}
            </>
          )}
        />
      )}
      <Redeliveries ticket={ticket} />
      {refunding.list}
    </TicketPanel>
  );
  const insert = (text: string): void =>
    draft.setText([draft.text.trimEnd(), text].filter(Boolean).join('\n\n'));

  return (
    <div className="flex min-h-0 flex-1">
      <div className="flex min-w-0 flex-1 flex-col">
        <TicketHeader ticket={ticket} go={go} onOpenPanel={() => setPanelOpen(true)}>
          <KnowledgeBaseButton onInsert={ticket.can.reply ? insert : undefined} />
        </TicketHeader>
        <Thread detail={detail} />
        <div ref={keepClearOfToasts} className="mx-auto w-full max-w-4xl px-3 pb-3 md:px-6 md:pb-5">
          <Presence others={others} />
          {ticket.can.reply ? (
            <Composer ticket={ticket} draft={draft} onType={typed} goOnAfter={goOnAfter} />
          ) : ticket.merged_into ? (
            <MergedNotice ticket={ticket} intoId={ticket.merged_into} canFollow={detail.can_follow_merge} />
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
        ref={aside}
        aria-label="Details"
        className="relative w-72 shrink-0 overflow-y-auto border-s px-4 pt-4 max-md:hidden xl:w-80 xl:px-5"
      >
        {panel}
      </aside>
      <Dialog open={panelOpen} onOpenChange={setPanelOpen} title="Details" shape="right">
        {panel}
      </Dialog>
      {refunding.dialog}
      {detail.bought && <Redeliver ticket={ticket} bought={detail.bought} />}
      <Opening>{picked && <TicketPicker what={picked} ticket={ticket} goOnAfter={goOnAfter} />}</Opening>
    </div>
  );
}
