import type { Member } from '#contracts/brands/team/routes.ts';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import {
  PRIORITY_LABELS,
  STATUS_LABELS,
  type Priority,
  type Status,
} from '#contracts/support/tickets/status.ts';
import type { Fallback } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { formatTime } from '#web/lib/format.ts';
import { optimistically, refresh } from '#web/lib/queries.ts';
import { useUser } from '#web/lib/session.ts';
import { storedText, useStore } from '#web/lib/store.ts';
import { askToConfirm, type Question } from '#web/ui/confirm.ts';
import { toast, toastError } from '#web/ui/toast.ts';
import { detailQuery, paramsOf, type TicketChanges } from './api.ts';

type Fields = Partial<
  Pick<Ticket, 'status' | 'priority' | 'assigned_to' | 'assigned_to_name' | 'tags' | 'snoozed_until'>
>;

interface Change extends Question {
  to: Fields;
  back: Fields;
  done: string;
  failure: Fallback;
}

/** Shows `fields` at once. `body` is sent in their place, where it differs. */
async function save(
  ticket: Ticket,
  fields: Fields,
  failure: Fallback,
  body: TicketChanges = fields,
): Promise<Ticket | undefined> {
  const params = paramsOf(ticket);
  try {
    const saved = await optimistically(
      detailQuery(params),
      (detail) => ({ ...detail, ticket: { ...detail.ticket, ...fields } }),
      () =>
        api('PATCH /brands/:brandId/tickets/:ticketId/quick-update', {
          params,
          body,
        }),
    );
    void refresh('ticket');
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
  claim: () => Promise<void>;
  handBack: () => Promise<void>;
  toggleTag: (tag: string) => Promise<unknown>;
  /** Null wakes the ticket. Says whether it was done. */
  snooze: (until: string | null) => Promise<boolean>;
  /** Present once the member has ticked "Don't ask again". */
  askAgain?: () => void;
}

/** A change of status, priority or assignee asks first, or for those who would rather not be asked, offers Undo afterwards. */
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
    const canUndo = undo.status
      ? saved.can.statuses.includes(undo.status)
      : !('assigned_to' in undo && undo.assigned_to === null) || saved.can.assign;
    toast(done, canUndo ? { action: { label: 'Undo', run: () => void save(saved, undo, failure) } } : {});
  };

  return {
    askAgain: skipsAsking ? () => preference.set(null) : undefined,
    async claim() {
      await api('POST /brands/:brandId/tickets/:ticketId/claim', { params: paramsOf(ticket) }).catch(
        (error: unknown) => toastError(error, 'Failed to claim ticket.'),
      );
      await refresh('ticket');
    },
    async handBack() {
      if (
        await save(ticket, { assigned_to: null, assigned_to_name: null }, 'Failed to hand the ticket back.')
      )
        toast('Handed back to the queue');
    },
    toggleTag(tag) {
      const has = ticket.tags.includes(tag);
      const tags = has ? ticket.tags.filter((other) => other !== tag) : [...ticket.tags, tag];
      return save(
        ticket,
        { tags },
        'Failed to update tags.',
        has ? { remove_tags: [tag] } : { add_tags: [tag] },
      );
    },
    async snooze(snoozed_until) {
      const failure = 'Failed to change the snooze.';
      const saved = await save(ticket, { snoozed_until }, failure);
      if (saved && snoozed_until) {
        const run = (): void => void save(saved, { snoozed_until: ticket.snoozed_until }, failure);
        toast(`Snoozed until ${formatTime(snoozed_until)}`, { action: { label: 'Undo', run } });
      }
      return saved !== undefined;
    },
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
