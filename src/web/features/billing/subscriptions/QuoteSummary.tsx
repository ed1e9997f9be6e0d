import type { ReactNode } from 'react';
import type { Quote } from '#contracts/billing/subscriptions/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { Time } from '#web/ui/Time.tsx';

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="flex justify-between gap-4">
      <dt className="text-muted">{label}</dt>
      <dd className="text-end font-medium tabular-nums">{children}</dd>
    </div>
  );
}

export function QuoteSummary({ quote }: { quote: Quote }): ReactNode {
  const { kind, amount_l, credit_l, credit_days, trial_days, paid_until } = quote;
  return (
    <dl aria-live="polite" className="flex flex-col gap-2 rounded-lg border bg-raised p-3">
      <Line label="Amount">{lindens(amount_l)}</Line>
      {kind === 'change' && (
        <Line label="Unused on your current plan">
          {credit_days > 0 ? `${lindens(credit_l)}, added as ${plural(credit_days, 'day')}` : 'Nothing'}
        </Line>
      )}
      {trial_days > 0 && (
        <Line label={kind === 'change' ? 'Free days given up' : 'Free trial days kept'}>{trial_days}</Line>
      )}
      <Line label="Paid until">
        <Time value={paid_until} as="date" />
      </Line>
    </dl>
  );
}
