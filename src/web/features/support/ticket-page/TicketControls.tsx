import { ChevronDown, MessageCircleQuestionMark, UserRoundX } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { PRIORITIES, PRIORITY_LABELS, STATUS_LABELS, STATUSES } from '#contracts/support/tickets/status.ts';
import { useMembers } from '#web/features/brands/brand/members.ts';
import { Menu, MenuItem, MenuSeparator } from '#web/ui/Menu.tsx';
import { Time } from '#web/ui/Time.tsx';
import { useWhereabouts } from '../assignment/use-whereabouts.ts';
import { TagList } from '../tags/TagList.tsx';
import { Person, PRIORITY_ICONS, PriorityMark, STATUS_LOOKS, StatusBadge } from '../tickets/badges.tsx';
import { picking, type Picking } from '../tickets/picking.ts';
import { useTicketActions } from '../tickets/use-ticket-actions.ts';

export function Property({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="grid min-h-8 grid-cols-[4.5rem_minmax(0,1fr)] items-center">
      <dt className="text-xs text-muted">{label}</dt>
      <dd className="ps-2">{children}</dd>
    </div>
  );
}

const TRIGGER =
  '-mx-2 flex min-h-8 w-[calc(100%+1rem)] items-center justify-between gap-2 rounded-md px-2 enabled:hover:bg-hover';

interface ControlProps {
  label: string;
  value: ReactNode;
  disabled?: boolean;
  askAgain?: () => void;
  children: ReactNode;
}

export function Control({ label, value, disabled, askAgain, children }: ControlProps): ReactNode {
  const trigger = (
    <button type="button" disabled={disabled} className={TRIGGER}>
      <span className="sr-only">{label}: </span>
      {value}
      {!disabled && <ChevronDown className="text-muted" />}
    </button>
  );
  return (
    <Property label={label}>
      <Menu trigger={trigger} align="end">
        {children}
        {askAgain && (
          <>
            <MenuSeparator />
            <MenuItem icon={MessageCircleQuestionMark} onSelect={askAgain}>
              Ask before changing
            </MenuItem>
          </>
        )}
      </Menu>
    </Property>
  );
}

function PickerControl({
  label,
  opens,
  disabled,
  children,
}: {
  disabled: boolean;
  label: string;
  opens: Picking;
  children: ReactNode;
}): ReactNode {
  return (
    <Property label={label}>
      <button
        type="button"
        aria-haspopup="dialog"
        disabled={disabled}
        className={TRIGGER}
        onClick={() => picking.set(opens)}
      >
        <span className="sr-only">{label}: </span>
        <span className="flex min-w-0 flex-wrap gap-1 py-1">{children}</span>
        {!disabled && <ChevronDown className="text-muted" />}
      </button>
    </Property>
  );
}

/** Rows of a description list: status, priority, assignee, tags and any snooze. */
export function TicketControls({ ticket }: { ticket: Ticket }): ReactNode {
  const { setStatus, setPriority, assign, askAgain } = useTicketActions(ticket);
  const members = useMembers(ticket.brand_id);
  const whereabouts = useWhereabouts(ticket.brand_id);
  const { can } = ticket;
  const assignee = members.find(({ user_id }) => user_id === ticket.assigned_to);
  const moves = ticket.can.statuses.filter((status) => status !== 'trash' || !ticket.can.reply);
  const offered = STATUSES.filter(
    (status) => moves.includes(status) || (status === ticket.status && status !== 'open'),
  );
  const name = ticket.assigned_to_name;
  return (
    <>
      <Control
        label="Status"
        value={<StatusBadge status={ticket.status} />}
        disabled={moves.length === 0}
        askAgain={askAgain}
      >
        {offered.map((status) => (
          <MenuItem
            key={status}
            icon={STATUS_LOOKS[status].icon}
            chosen={status === ticket.status}
            onSelect={() => void setStatus(status)}
          >
            {STATUS_LABELS[status]}
          </MenuItem>
        ))}
      </Control>
      <Control
        label="Priority"
        value={<PriorityMark priority={ticket.priority} />}
        disabled={!can.work}
        askAgain={askAgain}
      >
        {PRIORITIES.map((priority) => (
          <MenuItem
            key={priority}
            icon={PRIORITY_ICONS[priority]}
            chosen={priority === ticket.priority}
            onSelect={() => void setPriority(priority)}
          >
            {PRIORITY_LABELS[priority]}
          </MenuItem>
        ))}
      </Control>
      <Control
        label="Assignee"
        value={
          name ? (
            <Person name={name} uuid={assignee?.avatar_uuid} />
          ) : (
            <span className="text-muted">Unassigned</span>
          )
        }
        disabled={!can.assign && !can.pass}
        askAgain={askAgain}
      >
        {members.map((member) => (
          <MenuItem key={member.user_id} chosen={member === assignee} onSelect={() => void assign(member)}>
            <Person name={member.display_name} uuid={member.avatar_uuid} />
            <span className="text-xs text-muted">{whereabouts(member)}</span>
          </MenuItem>
        ))}
        {can.assign && (
          <MenuItem icon={UserRoundX} chosen={!name} onSelect={() => void assign(null)}>
            Unassigned
          </MenuItem>
        )}
      </Control>
      <PickerControl label="Tags" opens="tags" disabled={!can.work}>
        {ticket.tags.length > 0 ? <TagList tags={ticket.tags} /> : <span className="text-muted">None</span>}
      </PickerControl>
      {ticket.snoozed_until && (
        <PickerControl label="Snoozed" opens="snooze" disabled={!can.work}>
          until <Time value={ticket.snoozed_until} />
        </PickerControl>
      )}
    </>
  );
}
