import { clsx } from 'clsx';
import { AlarmClock, Clock, Flame } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Ticket } from '#contracts/support/tickets/records.ts';
import { Time } from '#web/ui/Time.tsx';

/** How long the customer has waited, when a snooze ends, or else when the ticket last moved. */
export function Wait({
  ticket: { snoozed_until, waiting_since, updated_at, is_overdue },
}: {
  ticket: Ticket;
}): ReactNode {
  const look = 'flex shrink-0 items-center gap-1 text-xs whitespace-nowrap [&>svg]:size-3.5!';
  if (snoozed_until) {
    return (
      <span className={clsx(look, 'text-muted')}>
        <AlarmClock role="img" aria-label="Snoozed until" />
        <Time value={snoozed_until} />
      </span>
    );
  }
  if (!waiting_since) return <Time value={updated_at} as="recent" className={clsx(look, 'text-muted')} />;
  return (
    <span className={clsx(look, is_overdue ? 'font-medium text-warning' : 'text-muted')}>
      {is_overdue ? (
        <Flame role="img" aria-label="Overdue, waiting" />
      ) : (
        <Clock role="img" aria-label="Waiting" />
      )}
      <Time value={waiting_since} as="age" />
    </span>
  );
}
