import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Purchase } from '#contracts/commerce/sales/records.ts';
import { Button } from '#web/ui/Button.tsx';
import { redelivering } from './api.ts';

export function RedeliverButton({ purchase }: { purchase: Purchase }): ReactNode {
  return (
    <Button size="sm" icon={Package} aria-haspopup="dialog" onClick={() => redelivering.set({ purchase })}>
      Redeliver
    </Button>
  );
}
