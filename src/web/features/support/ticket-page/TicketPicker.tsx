import { UserRound, UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { PRIORITIES, PRIORITY_LABELS, STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { Picker, type Choice } from '#web/features/platform/shortcuts/Picker.tsx';
import { useWhereabouts } from '../assignment/use-whereabouts.ts';
import { MergePicker } from '../merging/MergePicker.tsx';
import type { Neighbours } from '../queues/use-neighbours.ts';
import TagPicker from '../tags/TagPicker.tsx';
import { PRIORITY_ICONS, STATUS_LOOKS } from '../tickets/badges.tsx';
import { picking, type Picking } from '../tickets/picking.ts';
import { SnoozePicker } from '../tickets/SnoozePicker.tsx';
import { useTicketActions } from '../tickets/use-ticket-actions.ts';

const close = (): void => picking.set(undefined);

interface Props {
  what: Picking;
  ticket: Ticket;
  goOnAfter: Neighbours['goOnAfter'];
}

export default function TicketPicker({ what, ticket, goOnAfter }: Props): ReactNode {
  const { setStatus, setPriority, assign, toggleTag, snooze } = useTicketActions(ticket);
  const members = useMembers(ticket.brand_id);
  const whereabouts = useWhereabouts(ticket.brand_id);
  const offer = (title: string, choices: Choice[]): ReactNode => (
    <Picker title={title} placeholder="Type to choose" choices={choices} onClose={close} />
  );

  switch (what) {
    case 'tags':
      return <TagPicker brandId={ticket.brand_id} current={ticket.tags} onPick={toggleTag} onClose={close} />;
    case 'snooze':
      return (
        <SnoozePicker
          ticket={ticket}
          onPick={(until) => (until ? goOnAfter(snooze(until)) : snooze(null))}
          onClose={close}
        />
      );
    case 'merge':
      return <MergePicker ticket={ticket} onClose={close} />;
    case 'status':
      return offer(
        'Set the status',
        ticket.can.statuses.map((status) => ({
          label: STATUS_LABELS[status],
          icon: STATUS_LOOKS[status].icon,
          pick: () => setStatus(status),
        })),
      );
    case 'priority':
      return offer(
        'Set the priority',
        PRIORITIES.map((priority) => ({
          label: PRIORITY_LABELS[priority],
          icon: PRIORITY_ICONS[priority],
          chosen: priority === ticket.priority,
          pick: () => setPriority(priority),
        })),
      );
    case 'assignee':
      return offer('Assign', [
        ...members.map((member) => ({
          label: member.display_name,
          icon: UserRound,
          aside: whereabouts(member),
          chosen: member.user_id === ticket.assigned_to,
          pick: () => assign(member),
        })),
        ...(ticket.can.assign
          ? [
              {
                label: 'Unassigned',
                icon: UserRoundX,
                chosen: ticket.assigned_to === null,
                pick: () => assign(null),
              },
            ]
          : []),
      ]);
  }
}
