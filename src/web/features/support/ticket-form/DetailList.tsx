import type { ReactNode } from 'react';
import { DETAIL_FIELDS, type Answer, type TicketDetails } from '#contracts/support/ticket-form/details.ts';
import { t } from '#web/lib/messages.ts';

interface Props {
  details: TicketDetails;
  answers: Answer[];
  className: string;
}

/** The customer's answers to the form's extra fields, and to those of its topic. */
export function DetailList({ details, answers, className }: Props): ReactNode {
  const standard = DETAIL_FIELDS.map((field) => ({ label: t(`ui.detail.${field}`), value: details[field] }));
  const answered = [...standard, ...answers].filter(({ value }) => value);
  if (answered.length === 0) return null;
  return (
    <dl className={className}>
      {answered.map(({ label, value }, at) => (
        <div key={at} className="min-w-0 wrap-anywhere">
          <dt className="text-xs text-muted">{label}</dt>
          <dd className="select-all">
            <bdi>{value}</bdi>
          </dd>
        </div>
      ))}
    </dl>
  );
}
