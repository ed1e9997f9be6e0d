import type { ReactNode } from 'react';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { SUBSCRIPTION_FAILURE, useSubscription } from './api.ts';
import { CurrentSubscription } from './CurrentSubscription.tsx';
import { PurchaseList } from './PurchaseList.tsx';
import { StatusBadge } from './StatusBadge.tsx';

const LATEST = 3;

/** The short form of the subscription page, for Brand Settings. */
export function SubscriptionPanel(): ReactNode {
  const query = useSubscription();
  return (
    <Card title="Subscription Management" action={query.data && <StatusBadge {...query.data} />}>
      <Loaded query={query} failure={SUBSCRIPTION_FAILURE} skeleton={<Skeleton rows={3} />}>
        {(subscription) => (
          <>
            <h3 className="-mb-2 font-medium">Current Subscription</h3>
            <CurrentSubscription subscription={subscription} />
            <h3 className="-mb-1 border-t pt-4 font-medium">
              Subscription History
              {subscription.history.length > LATEST && (
                <span className="font-normal text-muted"> (latest {LATEST})</span>
              )}
            </h3>
            <PurchaseList history={subscription.history.slice(0, LATEST)} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
