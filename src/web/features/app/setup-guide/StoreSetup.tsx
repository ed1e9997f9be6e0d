import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import type { SetupProgress } from '#contracts/app/setup-guide/routes.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';

export function StoreSetup({ store }: SetupProgress): ReactNode {
  const params = { brandId: useBrand().id };
  const linkTo = (tab: string, label: string): ReactNode => (
    <Link
      to="/dashboard/brands/$brandId/store"
      params={params}
      search={{ tab }}
      className={buttonClass({ size: 'sm' })}
    >
      {label}
    </Link>
  );
  return (
    <Card
      title="Store Setup (optional)"
      description="Let the desk know what was bought, and put it right in-world."
    >
      <Steps>
        <Step title="Connect your sales" done={store.sales} actions={linkTo('sales', 'Connect a source')}>
          From the Marketplace, CasperVend or a file. A customer's purchases then show beside their ticket.
        </Step>
        <Step
          title="Rez a delivery box"
          done={store.delivery_box}
          actions={linkTo('delivery', 'Set up redelivery')}
        >
          It holds your boxed products, so that your team, or the customer, can have one offered again.
        </Step>
        <Step title="Rez a refund box" done={store.refund_box} actions={linkTo('refunds', 'Set up refunds')}>
          It pays the refunds that you approve from your own account, up to ceilings that you write into its
          script.
        </Step>
      </Steps>
    </Card>
  );
}
