import type { ReactNode } from 'react';
import { Dialog } from '#web/ui/Dialog.tsx';
import { ShownOnce } from '#web/ui/ShownOnce.tsx';

export function SecretDialog({ secret, onClose }: { secret: string; onClose: () => void }): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} title="Signing secret" shape="md">
      <ShownOnce label="Signing secret" secret={secret} onDone={onClose}>
        Requests are signed by the Standard Webhooks scheme. Give this to one of its libraries to check that a
        request came from this desk.
      </ShownOnce>
    </Dialog>
  );
}
