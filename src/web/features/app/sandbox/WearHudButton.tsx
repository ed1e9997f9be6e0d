import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SandboxAvatar } from '#contracts/app/sandbox/routes.ts';
import { api } from '#web/lib/api.ts';
import { useUser } from '#web/lib/session.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast } from '#web/ui/toast.ts';
import { useGridAction } from './api.ts';

/** The pairing code comes from the avatar's own session, as it does on the real grid. */
export function WearHudButton({ me }: { me: SandboxAvatar }): ReactNode {
  const isSignedIn = useUser()?.uuid === me.uuid;
  const wear = useGridAction(async () => {
    const { code } = await api('POST /wallet/hud-script');
    await api('POST /sandbox/payment-huds', { body: { avatar_uuid: me.uuid, code } });
  });
  const explain = (): void =>
    toast(`A payment HUD pairs with an account. Log in as ${me.name} first.`, { failed: true });
  return (
    <Button size="sm" icon={Wallet} busy={wear.busy} onClick={isSignedIn ? () => wear.run() : explain}>
      Wear the payment HUD
    </Button>
  );
}
