import type { ReactNode } from 'react';
import type { TicketDetail } from '#contracts/support/ticket-page/records.ts';
import type { Activity } from '#contracts/support/tickets/records.ts';
import { PRIORITY_LABELS, STATUS_LABELS } from '#contracts/support/tickets/status.ts';
import { useSiteName } from '#web/lib/site-name.ts';
import { PlainText } from '#web/ui/PlainText.tsx';
import { Stars } from '#web/ui/Stars.tsx';
import { Time } from '#web/ui/Time.tsx';
import { redeliveryDeed } from './redelivery-deed.tsx';
import { RefundDeed } from './RefundDeed.tsx';

const LABELS: Record<string, string | undefined> = { ...STATUS_LABELS, ...PRIORITY_LABELS };

const strong = (value: ReactNode): ReactNode => <bdi className="font-medium text-ink">{value}</bdi>;

function deed({ kind, from, to, settlement }: Activity): ReactNode {
  switch (kind) {
    case 'redelivery':
      return settlement && redeliveryDeed(settlement);
    case 'refund':
      return settlement && <RefundDeed {...settlement} />;
    case 'status':
    case 'priority':
      return (
        <>
          set the {kind} to {strong(LABELS[to ?? ''])}
        </>
      );
    case 'assignment':
      return to === null ? 'unassigned the ticket' : <>assigned the ticket to {strong(to)}</>;
    case 'tags':
      return (
        <>
          {to && <>tagged it {strong(to)}</>}
          {to && from && ' and '}
          {from && <>took off {strong(from)}</>}
        </>
      );
    case 'notified':
      return <>notified {strong(to)}</>;
    case 'sharing':
      return to ? <>let {strong(to)} read the ticket</> : <>stopped sharing it with {strong(from)}</>;
    case 'snooze':
      return to === null ? 'woke the ticket' : <>snoozed the ticket until {strong(<Time value={to} />)}</>;
    case 'merge':
      return to === null ? (
        <>merged ticket {strong(`#${from}`)} into this one</>
      ) : (
        <>merged this ticket into {strong(`#${to}`)}</>
      );
  }
}

export function ActivityLine({ activity }: { activity: Activity }): ReactNode {
  const siteName = useSiteName();
  return (
    <p className="text-center text-xs text-muted">
      <bdi>{activity.rule_name ? `Rule “${activity.rule_name}”` : (activity.actor_name ?? siteName)}</bdi>{' '}
      {deed(activity)} · <Time value={activity.created_at} as="recent" />
    </p>
  );
}

export function RatingCard({
  rating,
  customer,
}: {
  rating: NonNullable<TicketDetail['rating']>;
  customer: string;
}): ReactNode {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center gap-2 rounded-lg border px-5 py-3 text-center">
      <Stars rating={rating.rating} />
      {rating.comment && <PlainText text={rating.comment} />}
      <p className="text-xs text-muted">
        Rated by <bdi>{customer}</bdi> · <Time value={rating.created_at} as="recent" />
      </p>
    </div>
  );
}
