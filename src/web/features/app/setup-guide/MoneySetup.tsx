import { ArrowRightLeft, CreditCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SetupProgress } from '#contracts/app/setup-guide/routes.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { SUBSCRIPTION_FAILURE, useSubscription } from '#web/features/billing/subscriptions/api.ts';
import { PlanDialog } from '#web/features/billing/subscriptions/PlanDialog.tsx';
import TransferFundsDialog from '#web/features/billing/subscriptions/TransferFundsDialog.tsx';
import { useWallet } from '#web/features/billing/wallet/api.ts';
import { TopUp } from '#web/features/billing/wallet/TopUp.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';

export function MoneySetup({ done }: Pick<SetupProgress, 'done'>): ReactNode {
  const [dialog, setDialog] = useState<'transfer' | 'plan'>();
  const balance = useWallet().data?.personal_balance_l;
  const close = (): void => setDialog(undefined);
  return (
    <Card
      title="Top Up & Subscribe"
      description="A plan is paid in L$, and keeps the days left of your trial."
    >
      <Loaded query={useSubscription()} failure={SUBSCRIPTION_FAILURE}>
        {({ brand, brand_balance_l, current_tier, can }) => {
          const isSubscribed =
            brand.is_vip || (brand.paid_until !== null && brand.subscription_status === 'active');
          const isFunded = isSubscribed || brand_balance_l > 0;
          return (
            <Steps>
              <Step title="Top up your balance" done={isFunded || Boolean(balance)} actions={<TopUp />}>
                {balance !== undefined && `You have ${lindens(balance)}. `}
                {done.payment_hud
                  ? 'Your payment HUD is paired, and shows the same balance and PIN.'
                  : 'The payment HUD shows your balance and PIN in-world.'}
              </Step>
              <Step
                title="Transfer to the brand balance"
                done={isFunded}
                actions={
                  <Button size="sm" icon={ArrowRightLeft} onClick={() => setDialog('transfer')}>
                    Transfer Funds
                  </Button>
                }
              >
                The brand has {lindens(brand_balance_l)}. Its plan is paid and renewed from there.
              </Step>
              <Step
                title="Select a subscription"
                done={isSubscribed}
                actions={
                  can.change && (
                    <Button size="sm" icon={CreditCard} onClick={() => setDialog('plan')}>
                      {current_tier ? 'Change Plan' : 'Subscribe to Plan'}
                    </Button>
                  )
                }
              >
                {isSubscribed && current_tier
                  ? `You are on ${current_tier.name}.`
                  : 'Choose by how many tickets and brands you need.'}
              </Step>
            </Steps>
          );
        }}
      </Loaded>
      {dialog === 'transfer' && <TransferFundsDialog onClose={close} />}
      {dialog === 'plan' && <PlanDialog onClose={close} />}
    </Card>
  );
}
