import { ArrowLeftRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SubscriptionDetail } from '#contracts/billing/subscriptions/routes.ts';
import { SUBSCRIPTION_FAILURE, useSubscription } from '#web/features/billing/subscriptions/api.ts';
import { CurrentSubscription } from '#web/features/billing/subscriptions/CurrentSubscription.tsx';
import { FreeSlots } from '#web/features/billing/subscriptions/FreeSlots.tsx';
import { PurchaseList } from '#web/features/billing/subscriptions/PurchaseList.tsx';
import { StatusBadge } from '#web/features/billing/subscriptions/StatusBadge.tsx';
import TransferFundsDialog from '#web/features/billing/subscriptions/TransferFundsDialog.tsx';
import { BillingBanners } from '#web/features/billing/trials/BillingBanners.tsx';
import { UsageCard } from '#web/features/billing/trials/UsageCard.tsx';
import { useWallet } from '#web/features/billing/wallet/api.ts';
import { Balance } from '#web/features/billing/wallet/Balance.tsx';
import { TopUp } from '#web/features/billing/wallet/TopUp.tsx';
import { BrandPage } from '#web/features/brands/brand/BrandPage.tsx';
import { prefetchApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';

export const prefetch: Prefetch = ({ params }) => {
  prefetchApi('GET /subscriptions/:brandId', { params });
  prefetchApi('GET /trials/brand/:brandId/limitations', { params });
  prefetchApi('GET /subscriptions/plans');
};

function FundsCard({ subscription }: { subscription: SubscriptionDetail }): ReactNode {
  const [transferring, setTransferring] = useState(false);
  const transfer = (
    <Button size="sm" icon={ArrowLeftRight} onClick={() => setTransferring(true)}>
      Transfer Funds
    </Button>
  );
  return (
    <Card title="Funds" action={transfer}>
      <Loaded query={useWallet()} failure="Failed to load balance" skeleton={<Skeleton rows={1} />}>
        {({ personal_balance_l }) => (
          <div className="grid grid-cols-2 gap-x-8">
            <Balance label="Personal balance" amount={personal_balance_l} />
            <Balance label="Brand balance" amount={subscription.brand_balance_l} />
          </div>
        )}
      </Loaded>
      <TopUp />
      {transferring && <TransferFundsDialog onClose={() => setTransferring(false)} />}
    </Card>
  );
}

export default function SubscriptionPage(): ReactNode {
  return (
    <BrandPage
      help="paying"
      title="Subscription"
      description="Your plan, what it covers, and the L$ that pay for it."
    >
      <BillingBanners withoutButtons />
      <Loaded query={useSubscription()} failure={SUBSCRIPTION_FAILURE}>
        {(subscription) => (
          <>
            <FreeSlots subscription={subscription} />
            <Card title="Current Subscription" action={<StatusBadge {...subscription} />}>
              <CurrentSubscription subscription={subscription} />
            </Card>
            {subscription.brand_count > 0 && <UsageCard subscription={subscription} />}
            <FundsCard subscription={subscription} />
            <Card title="Subscription History">
              <PurchaseList history={subscription.history} />
            </Card>
          </>
        )}
      </Loaded>
    </BrandPage>
  );
}
