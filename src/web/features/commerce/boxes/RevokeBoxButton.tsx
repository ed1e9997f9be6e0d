import type { ReactNode } from 'react';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { api } from '#web/lib/api.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';

interface Props {
  boxId: number;
  /** Of the question that comes first. */
  title: string;
  message: string;
}

export function RevokeBoxButton({ boxId, title, message }: Props): ReactNode {
  const params = { brandId: useBrand().id, boxId };
  const revoke = (): Promise<void> =>
    act({
      question: { title, message, action: 'Revoke', danger: true },
      call: () => api('DELETE /brands/:brandId/boxes/:boxId', { params }),
      refreshes: 'boxes',
      failure: 'Failed to revoke the box.',
    });
  return (
    <Button size="sm" onClick={revoke}>
      Revoke
    </Button>
  );
}
