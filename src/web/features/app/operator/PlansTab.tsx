import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { EditablePlan } from '#contracts/app/operator/routes.ts';
import { PRICE_NOTICE_DAYS } from '#contracts/billing/terms.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { api } from '#web/lib/api.ts';
import { useApi } from '#web/lib/queries.ts';
import { act } from '#web/ui/act.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Banner } from '#web/ui/Banner.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { PlanDialog } from './PlanDialog.tsx';
import { SalesTermsForm } from './SalesTermsForm.tsx';

const confirmPlans = (): Promise<void> =>
  act({
    question: {
      title: 'Start selling at these prices?',
      message: `Merchants can then pay for years ahead. A later rise reaches auto-renewals after ${PRICE_NOTICE_DAYS} days' notice.`,
      action: 'Start selling',
    },
    call: () => api('POST /operator/plans/confirm', {}),
    refreshes: 'operator',
    failure: 'Failed to confirm the plans',
  });

function PlansCard(): ReactNode {
  const [editing, setEditing] = useState<{ plan?: EditablePlan }>();
  const add = (
    <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
      Add a plan
    </Button>
  );
  const query = useApi('GET /operator/plans', {});
  return (
    <Card title="Plans and prices" action={add}>
      {query.data?.is_selling === false && (
        <Banner
          action={
            <Button size="sm" variant="primary" onClick={confirmPlans}>
              Confirm the plans
            </Button>
          }
        >
          The plans start with token prices. Set your own, and then confirm them.
        </Banner>
      )}
      <Loaded query={query} failure="Failed to load the plans">
        {({ plans }) => (
          <ul className="-my-3 divide-y">
            {plans.map((plan) => (
              <li key={plan.id} className="flex items-center gap-3 py-3">
                <div className="min-w-0 flex-1 wrap-anywhere">
                  <p className="font-medium">{plan.name}</p>
                  <p className="text-xs text-muted">
                    {lindens(plan.monthly_price_l)} a month · {plural(plan.max_brands, 'brand')} ·{' '}
                    {plan.max_tickets === null ? 'Unlimited tickets' : plural(plan.max_tickets, 'ticket')} a
                    month
                  </p>
                </div>
                {plan.popular && <Badge tone="accent">Most Popular</Badge>}
                {!plan.offered && <Badge>Not on sale</Badge>}
                <IconButton icon={Pencil} label={`Edit ${plan.name}`} onClick={() => setEditing({ plan })} />
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {editing && <PlanDialog {...editing} onClose={() => setEditing(undefined)} />}
    </Card>
  );
}

export function PlansTab(): ReactNode {
  const terms = useApi('GET /subscriptions/terms', {}, { staleTime: 0 });
  return (
    <>
      <PlansCard />
      <Loaded query={terms} failure="Failed to load the terms of sale">
        {(saved) => <SalesTermsForm saved={saved} />}
      </Loaded>
    </>
  );
}
