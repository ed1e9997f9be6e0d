import { useState, type ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { useDraftKey } from '#web/features/brands/brand/draft-key.ts';
import { sentCode } from '#web/lib/sent-code.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { DeleteBrandDialog } from '../brand-deletion/DeleteBrandDialog.tsx';
import { TransferDialog } from './TransferDialog.tsx';

/** The cards go as soon as the brand has a new owner, but the dialog stays to say so. */
export function OwnershipCards(): ReactNode {
  const [transfer, deletion] = [useDraftKey('transfer'), useDraftKey('delete')];
  const [task, setTask] = useState<'transfer' | 'delete' | undefined>(() =>
    sentCode(transfer) ? 'transfer' : sentCode(deletion) ? 'delete' : undefined,
  );
  const close = (): void => setTask(undefined);
  return (
    <>
      {useBrand().can.own && (
        <>
          <Card
            title="Ownership Transfer"
            description="Hand the brand to another member, with a code sent in-world."
            action={<Button onClick={() => setTask('transfer')}>Transfer Ownership</Button>}
          />
          <Card
            title="Delete Brand"
            description="Remove the brand with all its tickets, with a code sent in-world."
            className="border-danger/40"
            action={
              <Button variant="danger" onClick={() => setTask('delete')}>
                Delete Brand
              </Button>
            }
          />
        </>
      )}
      {task === 'transfer' && <TransferDialog onClose={close} />}
      {task === 'delete' && <DeleteBrandDialog onClose={close} />}
    </>
  );
}
