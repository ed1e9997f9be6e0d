import type { ComponentProps, ReactNode } from 'react';
import { atLeast, type Role } from '#contracts/roles.ts';
import { Checkbox } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';

/** Shows only for a member who could read the HUD secret. */
export function SecretChoice({ of, ...checkbox }: ComponentProps<'input'> & { of: Role }): ReactNode {
  if (!atLeast(of, 'co-owner')) return null;
  return (
    <div className="rounded-md border bg-raised p-3">
      <Checkbox label="Regenerate the HUD secret" className="font-medium" {...checkbox} />
      <p className="ps-6 text-xs leading-5 text-muted">
        With the present secret, their kiosks could sign in as any of your customers. A new one signs
        customers out, and your own kiosks stop until you give it to them.
      </p>
    </div>
  );
}

export function toastTeamChange({
  message,
  hud_secret_regenerated,
}: {
  message: string;
  hud_secret_regenerated: boolean;
}): void {
  toast(message);
  if (hud_secret_regenerated)
    toast('The HUD secret is new. Copy it from Brand Settings to your kiosks.', { durationMs: 12_000 });
}
