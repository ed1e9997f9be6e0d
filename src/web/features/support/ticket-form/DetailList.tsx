import type { ReactNode } from 'react';
import { DETAIL_FIELDS, DETAIL_LABELS, type TicketDetails } from '#contracts/support/ticket-form/details.ts';

/** The customer's answers to the form's extra fields. */
export function DetailList({ details, className }: { details: TicketDetails; className: string }): ReactNode {
  const answered = DETAIL_FIELDS.filter((field) => details[field]);
  if (answered.length === 0) return null;
  return (
    <dl className={className}>
      {answered.map((field) => (
        <div key={field} className="min-w-0">
          <dt className="text-xs text-muted">{DETAIL_LABELS[field]}</dt>
          <dd className="wrap-anywhere select-all">
            <bdi>{details[field]}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
