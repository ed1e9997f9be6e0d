import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Loaded } from '#web/ui/States.tsx';
import { useWallet } from '../wallet/api.ts';
import { Balance } from '../wallet/Balance.tsx';
import { TransferForm } from '../wallet/TransferForm.tsx';
import { useSubscription } from './api.ts';

export default function TransferFundsDialog({ onClose }: { onClose: () => void }): ReactNode {
  const brand = useBrand();
  const brandBalance = useSubscription().data?.brand_balance_l;
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Transfer Funds"
      description={`Between you and ${brand.name}.`}
      focusOn="[name=amount_l]"
    >
      <Loaded query={useWallet()} failure="Failed to load balance">
        {({ personal_balance_l }) => (
          <div className="flex flex-col gap-4">
            <div className="grid grid-cols-2 gap-3 rounded-lg border bg-raised p-3">
              <Balance label="Personal balance" amount={personal_balance_l} />
              {brandBalance !== undefined && <Balance label="Brand balance" amount={brandBalance} />}
            </div>
            <TransferForm brands={[brand]} onClose={onClose} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}
