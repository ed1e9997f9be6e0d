import { Pencil, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { EditablePlan } from '#contracts/app/operator/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { plural } from '#contracts/platform/text.ts';
import { useApi } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { PlanDialog } from './PlanDialog.tsx';

export function PlansTab(): ReactNode {
  const [editing, setEditing] = useState<{ plan?: EditablePlan }>();
  const add = (
    <Button size="sm" icon={Plus} onClick={() => setEditing({})}>
      Add a plan
    </Button>
  );
  return (
    <Card title="Plans and prices" action={add}>
      <Loaded query={useApi('GET /operator/plans', {})} failure="Failed to load the plans">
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
