import type { ReactNode } from 'react';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { SUBSCRIPTION_FAILURE, useSubscription } from './api.ts';
import { Checkout } from './Checkout.tsx';

export function ExtendDialog({ onClose }: { onClose: () => void }): ReactNode {
  const query = useSubscription();
  const tier = query.data?.current_tier;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Extend Subscription"
      description={tier && `Add time to your ${tier.name} plan.`}
    >
      <Loaded query={query} failure={SUBSCRIPTION_FAILURE}>
        {(subscription) =>
          tier && <Checkout subscription={subscription} tierId={tier.id} call="extend" onClose={onClose} />
        }
      </Loaded>
    </Dialog>
  );
}
