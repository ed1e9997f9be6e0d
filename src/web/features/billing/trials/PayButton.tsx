import { useState, type ReactNode } from 'react';
import { Button } from '#web/ui/Button.tsx';
import { useSubscription } from '../subscriptions/api.ts';
import { ExtendDialog } from '../subscriptions/ExtendDialog.tsx';
import { PlanDialog } from '../subscriptions/PlanDialog.tsx';

/** Opens the dialog that gets a brand what it is short of. */
export default function PayButton({ wants }: { wants: 'time' | 'tickets' }): ReactNode {
  const can = useSubscription().data?.can;
  const [dialog, setDialog] = useState<'extend' | 'upgrade'>();
  const close = (): void => setDialog(undefined);
  const extendsPlan = wants === 'time' && can?.extend;
  if (!extendsPlan && !can?.change) return null;
  return (
    <>
      <Button size="sm" onClick={() => setDialog(extendsPlan ? 'extend' : 'upgrade')}>
        {extendsPlan ? 'Extend Subscription' : 'Upgrade Now'}
      </Button>
      {dialog === 'extend' && <ExtendDialog onClose={close} />}
      {dialog === 'upgrade' && <PlanDialog upgrade onClose={close} />}
    </>
  );
}
