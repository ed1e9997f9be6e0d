import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast, toastError } from '#web/ui/toast.ts';

export function PackageButton(): ReactNode {
  const { mutate, isPending } = useChange(() => api('POST /package/deliver', { body: {} }));
  const deliver = (): void =>
    mutate(undefined, {
      onSuccess: ({ message }) => toast(message),
      onError: (error) => toastError(error, 'Failed to deliver package. Please try again.'),
    });
  return (
    <Button variant="primary" icon={Package} busy={isPending} onClick={deliver}>
      Get Setup Package
    </Button>
  );
}
