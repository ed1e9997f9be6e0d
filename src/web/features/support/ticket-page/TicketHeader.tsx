import { Link, useNavigate } from '@tanstack/react-router';
import {
  AlarmClock,
  ArrowDown,
  ArrowLeft,
  ArrowUp,
  ChevronDown,
  ChevronUp,
  Ellipsis,
  Hand,
  Mail,
  Merge,
  PanelRight,
  Trash2,
  Undo2,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import type { Status } from '#contracts/support/tickets/status.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { SHORTCUTS, type CommandName } from '#web/features/platform/shortcuts/catalogue.ts';
import { useCommands } from '#web/features/platform/shortcuts/commands.ts';
import { Keys } from '#web/features/platform/shortcuts/Keys.tsx';
import { api } from '#web/lib/api.ts';
import { refresh } from '#web/lib/queries.ts';
import { Button, buttonClass, IconButton } from '#web/ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/ui/Menu.tsx';
import { toast, toastError } from '#web/ui/toast.ts';
import { confirmDeletion, DELETE_FAILED } from '../bulk/use-bulk.ts';
import { lastSearch } from '../queues/place.ts';
import type { Neighbours } from '../queues/use-neighbours.ts';
import { listAddress } from '../tickets/addresses.ts';
import { paramsOf } from '../tickets/api.ts';
import { STATUS_LOOKS, StatusBadge } from '../tickets/badges.tsx';
import { picking } from '../tickets/picking.ts';
import { useTicketActions } from '../tickets/use-ticket-actions.ts';
import { Due } from './Due.tsx';
import { TicketTitle } from './TicketTitle.tsx';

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
  neighbours: Neighbours;
  onOpenPanel: () => void;
  /** More buttons. */
  children: ReactNode;
}

export function TicketHeader({
  ticket,
  neighbours: { go, position },
  onOpenPanel,
  children,
}: Props): ReactNode {
  const brand = useBrand();
  const navigate = useNavigate();
  const { setStatus, claim, handBack } = useTicketActions(ticket);
  const next = NEXT[ticket.status];
  const list = listAddress(brand.id, lastSearch(brand.id));

  const actAndLeave = async (act: Promise<{ message: string }>, failure: string): Promise<void> => {
    try {
      toast((await act).message);
      await navigate(list);
      await refresh('ticket');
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

  const { can } = ticket;
  const commands = {
    resolve: can.work && next === RESOLVE && (() => setStatus('resolved')),
    status: can.statuses.length > 0 && (() => picking.set('status')),
    priority: can.work && (() => picking.set('priority')),
    assign: (can.assign || can.pass) && (() => picking.set('assignee')),
    claim: can.claim && claim,
    handBack: can.handBack && handBack,
    tags: can.work && (() => picking.set('tags')),
    snooze: can.snooze && (() => picking.set('snooze')),
    merge: can.merge && (() => picking.set('merge')),
    unread: can.work && markUnread,
    next: () => go('next'),
    previous: () => go('previous'),
    back: () => navigate(list),
  } satisfies Partial<Record<CommandName, unknown>>;
  useCommands(commands);
  const item = (name: keyof typeof commands, icon: LucideIcon): ReactNode => {
    const run = commands[name];
    return (
      run && (
        <MenuItem icon={icon} onSelect={() => void run()}>
          {SHORTCUTS[name].label}
          <Keys keys={SHORTCUTS[name].keys} />
        </MenuItem>
      )
    );
  };

  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5 border-b px-3 py-2.5">
      <Link
        {...list}
        activeOptions={{ exact: true }}
        aria-label="Back to tickets"
        title="Back to tickets"
        className={`${buttonClass({ variant: 'ghost', size: 'icon' })} self-start`}
      >
        <ArrowLeft />
      </Link>
      <TicketTitle ticket={ticket} />
      <div className="flex items-center self-start">
        {position && (
          <span className="me-1 text-xs whitespace-nowrap text-muted tabular-nums">{position}</span>
        )}
        <IconButton
          icon={ChevronUp}
          label="Previous ticket"
          title="Previous ticket (K)"
          className="max-sm:hidden"
          onClick={commands.previous}
        />
        <IconButton icon={ChevronDown} label="Next ticket" title="Next ticket (J)" onClick={commands.next} />
      </div>
      <div className="flex w-full flex-wrap items-center justify-end gap-y-1.5 sm:gap-x-1">
        <span className="ms-1 me-auto flex items-center gap-2">
          <StatusBadge status={ticket.status} />
          <Due ticket={ticket} />
        </span>
        {ticket.status === 'trash' ? (
          <IconButton icon={Trash2} label="Delete Permanently" onClick={remove} />
        ) : (
          can.work && <IconButton icon={Mail} label="Mark as Unread" onClick={markUnread} />
        )}
        {children}
        <IconButton icon={PanelRight} label="Details" className="md:hidden" onClick={onOpenPanel} />
        <Menu align="end" trigger={<IconButton icon={Ellipsis} label="More actions" />}>
          {item('assign', UserRound)}
          {item('snooze', AlarmClock)}
          {item('merge', Merge)}
          {item('handBack', Undo2)}
          {(commands.assign || can.snooze || can.handBack) && <MenuSeparator />}
          {item('next', ArrowDown)}
          {item('previous', ArrowUp)}
        </Menu>
        {can.claim && (
          <Button size="sm" icon={Hand} className="max-sm:me-1.5" onClick={claim}>
            Claim
          </Button>
        )}
        {can.statuses.includes(next.to) && (
          <Button size="sm" icon={STATUS_LOOKS[next.to].icon} onClick={() => setStatus(next.to)}>
            {next.label}
          </Button>
        )}
      </div>
    </div>
  );
}
