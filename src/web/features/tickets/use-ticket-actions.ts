import type { Member } from '#contracts/team.ts';
import type { Ticket } from '#contracts/ticket-records.ts';
import { PRIORITY_LABELS, STATUS_LABELS, type Priority, type Status } from '#contracts/ticket-status.ts';
import type { Fallback } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { optimistically, refresh } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { storedText, useStore } from '#web/lib/store.ts';
import { askToConfirm, type Question } from '#web/ui/confirm.ts';
import { toast, toastError } from '#web/ui/toast.ts';
import { detailQuery, paramsOf, TICKET_ROUTES } from './api.ts';

type Fields = Partial<Pick<Ticket, 'status' | 'priority' | 'assigned_to' | 'assigned_to_name'>>;

interface Change extends Question {
  to: Fields;
  back: Fields;
  done: string;
  failure: Fallback;
}

async function save(ticket: Ticket, fields: Fields, failure: Fallback): Promise<Ticket | undefined> {
  const params = paramsOf(ticket);
  const { status, priority, assigned_to } = fields;
  try {
    const saved = await optimistically(
      detailQuery(params),
      (detail) => ({ ...detail, ticket: { ...detail.ticket, ...fields } }),
      () =>
        api('PATCH /brands/:brandId/tickets/:ticketId/quick-update', {
          params,
          body: { status, priority, assigned_to },
        }),
    );
    void refresh(TICKET_ROUTES);
    return saved.ticket;
  } catch (error) {
    toastError(error, failure);
    return undefined;
  }
}

export interface TicketActions {
  setStatus: (status: Status) => Promise<void>;
  setPriority: (priority: Priority) => Promise<void>;
  assign: (member: Member | null) => Promise<void>;
  /** Present once the member has ticked "Don't ask again". */
  askAgain?: () => void;
}

/** Each change asks first, or for those who would rather not be asked, offers Undo afterwards. */
export function useTicketActions(ticket: Ticket): TicketActions {
  const preference = storedText(`skipTicketConfirmations:${useUser()?.id}`);
  const skipsAsking = useStore(preference) !== null;

  const make = async ({ to, back, done, failure, ...question }: Change): Promise<void> => {
    if (JSON.stringify(to) === JSON.stringify(back)) return;
    if (!skipsAsking && !(await askToConfirm({ ...question, onStopAsking: () => preference.set('true') })))
      return;
    const saved = await save(ticket, to, failure);
    if (!saved || !skipsAsking) return;
    // Staff cannot set Open, and Pending means the same to the customer.
    const undo = back.status === 'open' ? { status: 'pending' as const } : back;
    const canUndo = !undo.status || saved.can.statuses.includes(undo.status);
    toast(done, canUndo ? { action: { label: 'Undo', run: () => void save(saved, undo, failure) } } : {});
  };

  return {
    askAgain: skipsAsking ? () => preference.set(null) : undefined,
    setStatus: (status) =>
      make({
        ...(ticket.status === 'closed' && status === 'in_progress'
          ? {
              title: 'Reopen Ticket',
              message: 'Are you sure you want to reopen this ticket?',
              action: 'Reopen',
            }
          : {
              title: 'Change Status',
              message: `Are you sure you want to change the status to ${STATUS_LABELS[status]}?`,
              action: 'Change Status',
            }),
        to: { status },
        back: { status: ticket.status },
        done: `Status changed to ${STATUS_LABELS[status]}`,
        failure: ['Failed to update status.', 'Network error updating status.'],
      }),
    setPriority: (priority) =>
      make({
        title: 'Change Priority',
        message: `Are you sure you want to change the priority to ${PRIORITY_LABELS[priority]}?`,
        action: 'Change Priority',
        to: { priority },
        back: { priority: ticket.priority },
        done: `Priority changed to ${PRIORITY_LABELS[priority]}`,
        failure: ['Failed to update priority.', 'Network error updating priority.'],
      }),
    assign: (member) =>
      make({
        title: member ? 'Assign Ticket' : 'Unassign Ticket',
        message: `Are you sure you want to ${member ? `assign this ticket to ${member.display_name}` : 'unassign this ticket'}?`,
        action: member ? 'Assign' : 'Unassign',
        to: { assigned_to: member?.user_id ?? null, assigned_to_name: member?.display_name ?? null },
        back: { assigned_to: ticket.assigned_to, assigned_to_name: ticket.assigned_to_name },
        done: member ? `Assigned to ${member.display_name}` : 'Unassigned',
        failure: 'Failed to assign ticket.',
      }),
  };
}
