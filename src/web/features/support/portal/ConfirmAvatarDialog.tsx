import type { ReactNode } from 'react';
import { t } from '#web/lib/messages.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { CodeSignIn } from './CodeSignIn.tsx';

export default function ConfirmAvatarDialog({
  brandId,
  onClose,
  onSignedIn,
}: {
  brandId: number;
  onClose: () => void;
  onSignedIn: () => void;
}): ReactNode {
  return (
    <Dialog open onOpenChange={onClose} title={t('portal.confirmAvatar')}>
      <CodeSignIn brandId={brandId} onSignedIn={onSignedIn} />
    </Dialog>
  );
}
