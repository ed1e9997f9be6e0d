import { Check } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { Plan, SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Banner } from '#web/ui/Banner.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { SUBSCRIPTION_FAILURE, useSubscription } from './api.ts';
import { Checkout } from './Checkout.tsx';

interface OptionProps {
  plan: Plan;
  isCurrent: boolean;
  checked: boolean;
  onPick: () => void;
}

function PlanOption({ plan, isCurrent, checked, onPick }: OptionProps): ReactNode {
  return (
    <label className="flex cursor-pointer items-center gap-3 rounded-lg border bg-raised p-3 hover:border-line-strong has-checked:border-accent">
      <input
        type="radio"
        name="plan"
        checked={checked}
        onChange={onPick}
        className="size-4 shrink-0 accent-accent"
      />
      <span className="min-w-0 flex-1 wrap-anywhere">
        <span className="flex flex-wrap items-center gap-x-2 font-medium">
          {plan.name}
          {isCurrent ? <Badge>Current</Badge> : plan.popular && <Badge tone="accent">Most Popular</Badge>}
        </span>
        <span className="block text-xs leading-5 text-muted">{plan.features.slice(0, 2).join(' · ')}</span>
      </span>
      <span className="text-end text-xs text-muted">
        <span className="block text-sm font-semibold text-ink tabular-nums">{plan.priceDisplay}</span>a{' '}
        {plan.period}
      </span>
    </label>
  );
}

interface ChoiceProps {
  plans: Plan[];
  subscription: SubscriptionDetail;
  onClose: () => void;
}

function Choice({ plans, subscription, onClose }: ChoiceProps): ReactNode {
  const current = subscription.current_tier;
  const nextUp = plans.find(({ price }) => price > (current?.monthly_price_l ?? 0));
  const [tierId, setTierId] = useState((nextUp ?? plans.at(-1))?.id);
  if (tierId === undefined)
    return <Banner tone="warning">No plan is on sale. Ask the operator of this desk.</Banner>;
  return (
    <Checkout subscription={subscription} tierId={tierId} call="subscribe" onClose={onClose}>
      {subscription.is_vip && (
        <Banner tone="warning">This ends your VIP plan, and only the operator can give it back.</Banner>
      )}
      <div role="radiogroup" aria-label="Plan" className="flex flex-col gap-2">
        {plans.map((plan) => (
          <PlanOption
            key={plan.id}
            plan={plan}
            isCurrent={plan.id === current?.id}
            checked={plan.id === tierId}
            onPick={() => setTierId(plan.id)}
          />
        ))}
      </div>
    </Checkout>
  );
}

/** Subscribes or changes plan.  */
export function PlanDialog({ upgrade, onClose }: { upgrade?: boolean; onClose: () => void }): ReactNode {
  const query = useSubscription();
  const offered = useApi('GET /subscriptions/plans', {});
  const guarantee = useSite()?.guarantee;
  const hasPlan = Boolean(query.data?.current_tier);
  return (
    <Dialog
      open
      onOpenChange={onClose}
      shape="md"
      title={
        upgrade ? 'Upgrade Your Plan' : hasPlan ? 'Change Subscription Plan' : 'Choose Subscription Plan'
      }
      description={
        hasPlan
          ? 'It starts now, and what is left of your payments becomes extra time.'
          : 'The plan starts now, and you keep any days left of your trial.'
      }
    >
      {guarantee && (
        <p className="mb-4 flex items-center gap-1 text-xs wrap-anywhere text-muted">
          <Check className="text-success" />
          {guarantee}
        </p>
      )}
      <Loaded query={query} failure={SUBSCRIPTION_FAILURE}>
        {(subscription) => (
          <Loaded query={offered} failure="Failed to load the plans">
            {({ plans }) => <Choice plans={plans} subscription={subscription} onClose={onClose} />}
          </Loaded>
        )}
      </Loaded>
    </Dialog>
  );
}
