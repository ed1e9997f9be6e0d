import type { ComponentProps, ReactNode } from 'react';
import type { Member } from '#contracts/brands/team/routes.ts';
import { Checkbox } from '#web/ui/Field.tsx';

/** Shows only for a member who could read the HUD secret. */
export function SecretChoice({ of, ...checkbox }: ComponentProps<'input'> & { of: Member }): ReactNode {
  if (!of.knows_hud_secret) return null;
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
