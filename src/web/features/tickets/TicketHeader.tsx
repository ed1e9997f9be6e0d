import { Link, useNavigate } from '@tanstack/react-router';
import { ArrowLeft, Mail, PanelRight, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/ticket-records.ts';
import type { Status } from '#contracts/ticket-status.ts';
import { api } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { BrandMark } from '#web/ui/Avatar.tsx';
import { Button, buttonClass, IconButton } from '#web/ui/Button.tsx';
import { toast, toastError } from '#web/ui/toast.ts';
import { useBrand } from '../brands/api.ts';
import { displayId, paramsOf, TICKET_ROUTES } from './api.ts';
import { STATUS_LOOKS, StatusBadge } from './badges.tsx';
import { lastPlace } from './list-state.ts';
import { confirmDeletion, DELETE_FAILED } from './use-bulk.ts';
import { useTicketActions } from './use-ticket-actions.ts';

const RESOLVE = { to: 'resolved', label: 'Resolve' } as const;
const NEXT: Record<Status, { to: Status; label: string }> = {
  pending: RESOLVE,
  open: RESOLVE,
  in_progress: RESOLVE,
  resolved: { to: 'closed', label: 'Close Ticket' },
  closed: { to: 'in_progress', label: 'Reopen' },
  archived: { to: 'closed', label: 'Unarchive' },
  trash: { to: 'closed', label: 'Restore' },
};

interface Props {
  ticket: Ticket;
  onOpenPanel: () => void;
  /** More buttons. */
  children: ReactNode;
}

export function TicketHeader({ ticket, onOpenPanel, children }: Props): ReactNode {
  const brand = useBrand();
  const navigate = useNavigate();
  const { setStatus } = useTicketActions(ticket);
  const next = NEXT[ticket.status];
  const list = {
    to: '/dashboard/brands/$brandId/tickets',
    params: { brandId: brand.id },
    search: lastPlace(brand.id).search,
  } as const;

  const actAndLeave = async (act: Promise<{ message: string }>, failure: string): Promise<void> => {
    try {
      toast((await act).message);
      await navigate(list);
      await refresh(TICKET_ROUTES);
    } catch (error) {
      toastError(error, failure);
    }
  };
  const params = paramsOf(ticket);
  const markUnread = (): Promise<void> =>
    actAndLeave(
      api('PATCH /brands/:brandId/tickets/:ticketId/mark-unread', { params }),
      'Failed to mark the ticket as unread.',
    );
  const remove = async (): Promise<void> => {
    if (await confirmDeletion(1))
      await actAndLeave(api('DELETE /brands/:brandId/tickets/:ticketId', { params }), DELETE_FAILED);
  };

  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-2 border-b px-3 py-2.5 md:pe-4">
      <Link
        {...list}
        activeOptions={{ exact: true }}
        aria-label="Back to tickets"
        title="Back to tickets"
        className={buttonClass({ variant: 'ghost', size: 'icon' })}
      >
        <ArrowLeft />
      </Link>
      <div className="min-w-0 flex-1 basis-40">
        <h1
          title={ticket.subject}
          className="line-clamp-2 text-base font-semibold tracking-tight wrap-anywhere xl:text-xl"
        >
          <bdi>{ticket.subject}</bdi>
        </h1>
        <p className="mt-0.5 flex items-center gap-2 text-xs whitespace-nowrap text-muted">
          <span className="tabular-nums">{displayId(ticket)}</span>
          <BrandMark brand={brand} size="sm" />
          <span title={brand.description} className="truncate">
            <bdi className="font-medium">{brand.name}</bdi>
            {brand.description && ' · '}
            <bdi>{brand.description}</bdi>
          </span>
        </p>
      </div>
      <div className="flex flex-wrap items-center justify-end gap-1.5 max-md:w-full">
        <span className="ms-1 me-auto flex md:hidden">
          <StatusBadge status={ticket.status} />
        </span>
        {ticket.status === 'trash' ? (
          <IconButton icon={Trash2} label="Delete Permanently" onClick={remove} />
        ) : (
          <IconButton icon={Mail} label="Mark as Unread" onClick={markUnread} />
        )}
        {children}
        <IconButton icon={PanelRight} label="Details and notes" className="md:hidden" onClick={onOpenPanel} />
        {ticket.can.statuses.includes(next.to) && (
          <Button size="sm" icon={STATUS_LOOKS[next.to].icon} onClick={() => setStatus(next.to)}>
            {next.label}
          </Button>
        )}
      </div>
    </div>
  );
}
