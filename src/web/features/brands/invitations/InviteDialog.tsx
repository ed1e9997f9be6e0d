import { useState, type ReactNode } from 'react';
import type { Role } from '#contracts/platform/roles.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { CopyButton } from '#web/ui/CopyButton.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Time } from '#web/ui/Time.tsx';
import { InviteForm, type Sent } from './InviteForm.tsx';

function Outcome({ sent, onClose }: { sent: Sent; onClose: () => void }): ReactNode {
  const { avatar_name, expires_at } = sent.invitation;
  return (
    <div className="flex flex-col gap-4">
      <Banner tone={sent.sent_in_world ? 'success' : 'warning'} title={sent.message}>
        {avatar_name} can answer until <Time value={expires_at} />.
      </Banner>
      <p className="text-muted">
        If no message reaches them, give them this link. They will find the invitation once they have logged
        in.
      </p>
      <div className="flex flex-wrap items-center gap-2">
        <code className="min-w-0 flex-1 basis-40 truncate rounded-md border bg-raised px-3 text-xs leading-8">
          {sent.invite_link}
        </code>
        <CopyButton text={sent.invite_link} />
      </div>
      <Actions>
        <Button autoFocus variant="primary" onClick={onClose}>
          Done
        </Button>
      </Actions>
    </div>
  );
}

export function InviteDialog({ roles, onClose }: { roles: Role[]; onClose: () => void }): ReactNode {
  const [sent, setSent] = useState<Sent>();
  return (
    <Dialog open onOpenChange={onClose} title="Invite Team Member">
      {sent ? (
        <Outcome sent={sent} onClose={onClose} />
      ) : (
        <InviteForm roles={roles} onSent={setSent} onCancel={onClose} />
      )}
    </Dialog>
  );
}
