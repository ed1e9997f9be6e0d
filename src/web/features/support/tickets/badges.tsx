import { clsx } from 'clsx';
import {
  Archive,
  ChevronDown,
  ChevronsUp,
  CircleCheck,
  CircleDashed,
  CircleDot,
  CircleOff,
  Contrast,
  Equal,
  Trash2,
  type LucideIcon,
} from 'lucide-react';
import type { ReactNode } from 'react';
import {
  PRIORITY_LABELS,
  STATUS_LABELS,
  type Priority,
  type Status,
} from '#contracts/support/tickets/status.ts';
import { Avatar } from '#web/ui/Avatar.tsx';
import { Badge, type Tone } from '#web/ui/Badge.tsx';

export const STATUS_LOOKS: Record<Status, { tone: Tone; icon: LucideIcon }> = {
  pending: { tone: 'neutral', icon: CircleDashed },
  open: { tone: 'info', icon: CircleDot },
  in_progress: { tone: 'info', icon: Contrast },
  resolved: { tone: 'success', icon: CircleCheck },
  closed: { tone: 'neutral', icon: CircleOff },
  archived: { tone: 'neutral', icon: Archive },
  trash: { tone: 'danger', icon: Trash2 },
};

export const PRIORITY_ICONS: Record<Priority, LucideIcon> = {
  low: ChevronDown,
  medium: Equal,
  high: ChevronsUp,
};

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge {...STATUS_LOOKS[status]}>{STATUS_LABELS[status]}</Badge>;
}

export function PriorityMark({ priority }: { priority: Priority }): ReactNode {
  const Icon = PRIORITY_ICONS[priority];
  return (
    <span className={clsx('flex items-center gap-1.5', priority === 'high' && 'text-danger')}>
      <Icon className={clsx(priority !== 'high' && 'text-muted')} />
      {PRIORITY_LABELS[priority]}
    </span>
  );
}

export function Person({
  name,
  uuid,
  label = name,
}: {
  name: string;
  uuid?: string | null;
  label?: string;
}): ReactNode {
  return (
    <span className="flex min-w-0 items-center gap-2">
      <Avatar name={name} uuid={uuid} size="sm" />
      <bdi title={name} className="truncate">
        {label}
      </bdi>
    </span>
  );
}

export function UnreadDot({ className }: { className?: string }): ReactNode {
  return (
    <span
      role="img"
      aria-label="Unread"
      className={clsx('size-2 shrink-0 rounded-full bg-accent', className)}
    />
  );
}
