import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Plan } from '#contracts/billing/subscriptions/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { useSalesTerms } from '#web/features/billing/subscriptions/sales-terms.ts';
import { useApi } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { buttonClass } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Section } from './Section.tsx';

function PlanCard({ plan }: { plan: Plan }): ReactNode {
  return (
    <li className={clsx(CARD, 'flex flex-col gap-5 p-5 wrap-anywhere', plan.popular && 'border-accent')}>
      <div>
        <div className="flex flex-wrap items-center justify-between gap-2">
          <h3 className="text-base font-semibold">{plan.name}</h3>
          {plan.popular && <Badge tone="accent">Most Popular</Badge>}
        </div>
        <p className="mt-1 text-muted">{plan.description}</p>
      </div>
      <p className="text-muted">
        <span className="text-3xl font-semibold tracking-tight text-ink tabular-nums">
          {plan.priceDisplay}
        </span>{' '}
        a {plan.period}
      </p>
      <ul className="flex flex-1 flex-col gap-2">
        {plan.features.map((feature, index) => (
          <li key={index} className="flex gap-2">
            <Check className="mt-0.5 text-success" />
            {feature}
          </li>
        ))}
      </ul>
      <Link
        to="/login"
        search={{ by: 'code' }}
        className={buttonClass({ variant: plan.popular ? 'primary' : 'secondary' })}
      >
        {plan.cta}
      </Link>
    </li>
  );
}

/** The landing page's section. A desk that sells nothing has none. */
export function Pricing(): ReactNode {
  const query = useApi('GET /subscriptions/plans', {});
  const terms = useSalesTerms();
  if (!terms || query.isPending || query.data?.plans.length === 0) return null;
  return (
    <Section
      title="Simple pricing, paid in L$"
      lead={`Start with ${plural(terms.trial_days, 'day')} free. Then pay in-world, for a month or a year at a time.${terms.discount_1_year > 0 ? ` A year is ${terms.discount_1_year}% off.` : ''}`}
    >
      <Loaded query={query} failure="Failed to load the plans">
        {({ plans }) => (
          <ul className="mx-auto grid max-w-5xl grid-cols-[repeat(auto-fit,minmax(14rem,1fr))] gap-4">
            {plans.map((plan) => (
              <PlanCard key={plan.id} plan={plan} />
            ))}
          </ul>
        )}
      </Loaded>
    </Section>
  );
}
