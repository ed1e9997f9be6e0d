import { useState, type ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { periodLabel } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { Button } from '#web/ui/Button.tsx';
import { Time } from '#web/ui/Time.tsx';
import { ExtendDialog } from './ExtendDialog.tsx';
import { PlanDialog } from './PlanDialog.tsx';
import { RenewalDialog } from './RenewalDialog.tsx';

function Fact({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="min-w-0">
      <dt className="text-xs leading-5 text-muted">{label}</dt>
      <dd className="font-medium wrap-anywhere tabular-nums">{children}</dd>
    </div>
  );
}

function Facts({ subscription }: { subscription: SubscriptionDetail }): ReactNode {
  const { current_tier: tier, ends_at, days_remaining, is_vip, brand, can } = subscription;
  const price = tier && (is_vip ? 'free' : `${lindens(tier.monthly_price_l)} a month`);
  const { payment_period: period, renewal_prices } = subscription;
  const renewal = period && renewal_prices && `${lindens(renewal_prices[period])} for ${periodLabel(period)}`;
  return (
    <dl className="grid grid-cols-2 gap-x-8 gap-y-3 sm:flex sm:flex-wrap sm:gap-x-12">
      <Fact label="Plan">{tier ? `${tier.name}, ${price}` : ends_at ? 'Free trial' : 'None'}</Fact>
      {is_vip && <Fact label="Ends">Never</Fact>}
      {ends_at && (
        <>
          <Fact label={tier ? 'Paid until' : 'Trial ends'}>
            <Time value={ends_at} as="date" />
          </Fact>
          <Fact label="Days left">{days_remaining}</Fact>
        </>
      )}
      {can.extend && (
        <Fact label="Auto-renewal">{brand.auto_renewal_enabled ? `On, ${renewal}` : 'Off'}</Fact>
      )}
    </dl>
  );
}

/** How the subscription stands, with the buttons that change it. */
export function CurrentSubscription({ subscription }: { subscription: SubscriptionDetail }): ReactNode {
  const [dialog, setDialog] = useState<'extend' | 'plan' | 'renewal'>();
  const close = (): void => setDialog(undefined);
  const { can, current_tier } = subscription;
  return (
    <>
      <Facts subscription={subscription} />
      <div className="flex flex-wrap items-center gap-2">
        {can.extend && (
          <Button variant="primary" onClick={() => setDialog('extend')}>
            Extend Subscription
          </Button>
        )}
        {can.change ? (
          <Button variant={current_tier ? 'secondary' : 'primary'} onClick={() => setDialog('plan')}>
            {current_tier ? 'Change Plan' : 'Subscribe to Plan'}
          </Button>
        ) : (
          <p className="text-xs text-muted">
            This plan covers several brands, so only their owner can change it.
          </p>
        )}
        {can.renew && <Button onClick={() => setDialog('renewal')}>Settings</Button>}
      </div>
      {dialog === 'extend' && <ExtendDialog onClose={close} />}
      {dialog === 'plan' && <PlanDialog onClose={close} />}
      {dialog === 'renewal' && <RenewalDialog subscription={subscription} onClose={close} />}
    </>
  );
}
