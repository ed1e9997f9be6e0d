import { Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Time } from '#web/ui/Time.tsx';

export function Due({ ticket: { due_at, is_overdue, snoozed_until } }: { ticket: Ticket }): ReactNode {
  if (!due_at || snoozed_until) return null;
  if (is_overdue)
    return (
      <Badge tone="warning" icon={Flame}>
        <span className="@max-md:sr-only">Overdue</span>
      </Badge>
    );
  return (
    <span className="text-xs whitespace-nowrap text-muted @max-xl:hidden">
      Due <Time value={due_at} />
    </span>
  );
}
