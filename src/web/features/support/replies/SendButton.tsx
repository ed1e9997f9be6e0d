import { clsx } from 'clsx';
import { ChevronDown, Lock, SendHorizontal, SkipForward } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { STATUS_LABELS, type Status } from '#contracts/support/tickets/status.ts';
import { Button } from '#web/ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '#web/ui/Menu.tsx';
import { STATUS_LOOKS } from '../tickets/badges.tsx';
import type { ReplyDraft } from './use-reply-draft.ts';

export interface Sending {
  status?: Status;
  /** Opens the next ticket afterwards. */
  goOn?: boolean;
}

export const RESOLVE_AND_GO_ON: Sending = { status: 'resolved', goOn: true };

const SENT_WITH = ['pending', 'resolved', 'closed'] as const;

interface Props {
  ticket: Ticket;
  draft: ReplyDraft;
  busy: boolean;
  onSend: (how: Sending) => void;
}

/** Submits the composer's form, with a menu of the other ways to send. */
export function SendButton({ ticket, draft: { isInternal, status }, busy, onSend }: Props): ReactNode {
  const resolves = status === 'resolved';
  const statuses = SENT_WITH.filter((to) => to === ticket.status || ticket.can.statuses.includes(to));
  return (
    <div className="ms-auto flex gap-px">
      <Button
        type="submit"
        size="sm"
        variant="primary"
        icon={isInternal ? Lock : resolves ? undefined : SendHorizontal}
        busy={busy}
        title="Ctrl+Enter"
        className={clsx(isInternal ? 'bg-warning! text-warning-soft!' : 'rounded-e-none')}
      >
        {isInternal ? 'Send to Team' : resolves ? 'Send and Resolve' : 'Send Reply'}
      </Button>
      {!isInternal && (
        <Menu
          align="end"
          trigger={
            <Button
              size="icon"
              variant="primary"
              icon={ChevronDown}
              aria-label="Send with a status"
              disabled={busy}
              className="rounded-s-none"
            />
          }
        >
          <MenuItem icon={SkipForward} onSelect={() => onSend(RESOLVE_AND_GO_ON)}>
            Send, resolve and go on
          </MenuItem>
          <MenuSeparator />
          {statuses.map((to) => (
            <MenuItem key={to} icon={STATUS_LOOKS[to].icon} onSelect={() => onSend({ status: to })}>
              Send as {STATUS_LABELS[to]}
            </MenuItem>
          ))}
        </Menu>
      )}
    </div>
  );
}
