import { useQuery } from '@tanstack/react-query';
import { useParams } from '@tanstack/react-router';
import { lazy, useDeferredValue, useEffect, useState, type ReactNode } from 'react';
import { Redeliver } from '#web/features/commerce/redelivery/Redeliver.tsx';
import { RedeliverButton } from '#web/features/commerce/redelivery/RedeliverButton.tsx';
import { Redeliveries } from '#web/features/commerce/redelivery/Redeliveries.tsx';
import { useRefunds } from '#web/features/commerce/refunds/use-refunds.tsx';
import { PurchasesPanel } from '#web/features/commerce/sales/PurchasesPanel.tsx';
import { Opening } from '#web/features/platform/shortcuts/Opening.tsx';
import { useNeighbours } from '#web/features/support/queues/use-neighbours.ts';
import { UnsentDrafts } from '#web/features/support/replies/UnsentDrafts.tsx';
import { useReplyDraft } from '#web/features/support/replies/use-reply-draft.ts';
import { KnowledgeBaseButton } from '#web/features/support/ticket-page/KnowledgeBaseButton.tsx';
import { Thread } from '#web/features/support/ticket-page/Thread.tsx';
import { TicketHeader } from '#web/features/support/ticket-page/TicketHeader.tsx';
import { TicketNotFound } from '#web/features/support/ticket-page/TicketNotFound.tsx';
import { TicketPanel } from '#web/features/support/ticket-page/TicketPanel.tsx';
import { WritingArea } from '#web/features/support/ticket-page/WritingArea.tsx';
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
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

const TicketPicker = lazy(() => import('#web/features/support/ticket-page/TicketPicker.tsx'));

/** A ticket that comes sooner is drawn in one go. */
const SKELETON_AFTER_MS = 100;

export const prefetch: Prefetch = ({ params: { brandId, ticketId } }) => {
  const detail = queryClient.ensureQueryData({
    ...detailQuery({ brandId, ticketId }),
    revalidateIfStale: true,
  });
  prefetchApi('GET /brands/:brandId/members', { params: { brandId } });
  prefetchApi('GET /brands/:brandId/saved-replies', { params: { brandId } });
  return Promise.race([detail.catch(() => {}), new Promise((done) => setTimeout(done, SKELETON_AFTER_MS))]);
};

export default function TicketPage(): ReactNode {
  const { brandId, ticketId } = useParams({ from: '/staff/dashboard/brands/$brandId/tickets/$ticketId' });
  const answer = useQuery(detailQuery({ brandId, ticketId }, useThreadPart(ticketId)));
  // The first ticket costs the most to draw, so its conversation goes ahead of the panel. Later ones come whole.
  const showsPanel = useDeferredValue(true, false);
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
      {(detail) => <OpenTicket key={ticketId} detail={detail} showsPanel={showsPanel} />}
    </Loaded>
  );
}

interface Props {
  detail: Output<'GET /brands/:brandId/tickets/:ticketId'>;
  showsPanel: boolean;
}

function OpenTicket({ detail, showsPanel }: Props): ReactNode {
  const { ticket } = detail;
  useTitle(`#${ticket.id} ${ticket.subject}`);
  useMarkRead(ticket);
  const draft = useReplyDraft(detail);
  const neighbours = useNeighbours(ticket);
  const { goOnAfter } = neighbours;
  const picked = useStore(picking);
  useEffect(() => () => picking.set(undefined), []);
  const [panelOpen, setPanelOpen] = useState(false);

  const refunding = useRefunds(ticket, detail.bought);
  const panel = (
    <TicketPanel detail={detail}>
      {detail.bought && (
        <PurchasesPanel
          ticket={ticket}
          bought={detail.bought}
          actions={(purchase) =>
            ticket.can.work && (
              <>
                <RedeliverButton purchase={purchase} />
                {refunding.button(purchase)}
              </>
            )
          }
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
      <div className="@container flex min-w-0 flex-1 flex-col">
        <TicketHeader ticket={ticket} neighbours={neighbours} onOpenPanel={() => setPanelOpen(true)}>
          <KnowledgeBaseButton language={ticket.language} onInsert={ticket.can.reply ? insert : undefined} />
        </TicketHeader>
        <Thread detail={detail} />
        <WritingArea detail={detail} draft={draft} goOnAfter={goOnAfter} />
      </div>
      <aside
        aria-label="Details"
        className="flex w-[clamp(17rem,20vw,21rem)] shrink-0 flex-col border-s max-md:hidden"
      >
        {showsPanel && panel}
      </aside>
      <Dialog open={panelOpen} onOpenChange={setPanelOpen} title="Details" shape="right">
        {panel}
      </Dialog>
      {refunding.dialog}
      {detail.bought && ticket.can.work && <Redeliver ticket={ticket} bought={detail.bought} />}
      <Opening>{picked && <TicketPicker what={picked} ticket={ticket} goOnAfter={goOnAfter} />}</Opening>
    </div>
  );
}
