import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useBrands } from '#web/features/brands/brand/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { useWallet } from './api.ts';
import { Balance } from './Balance.tsx';
import { HistoryDialog } from './HistoryDialog.tsx';
import { TopUp } from './TopUp.tsx';
import { TransferForm } from './TransferForm.tsx';

export function WalletCard(): ReactNode {
  const [showsHistory, setShowsHistory] = useState(false);
  const payable = useBrands().data?.brands.filter(
    ({ can, trial_status }) => can.administer && trial_status !== 'hard_deleted',
  );
  const history = (
    <Button size="sm" icon={History} onClick={() => setShowsHistory(true)}>
      View History
    </Button>
  );
  return (
    <Card title="Wallet & Transfers" action={history}>
      <Loaded query={useWallet()} failure="Failed to load balance" skeleton={<Skeleton rows={1} />}>
        {({ personal_balance_l }) => <Balance label="Personal balance" amount={personal_balance_l} />}
      </Loaded>
      <TopUp />
      {payable && payable.length > 0 && <TransferForm brands={payable} />}
      {showsHistory && <HistoryDialog onClose={() => setShowsHistory(false)} />}
    </Card>
  );
}
