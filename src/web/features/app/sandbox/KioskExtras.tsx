import { FileText, LifeBuoy } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SandboxObject } from '#contracts/app/sandbox/routes.ts';
import { api } from '#web/lib/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { useGridAction, type InWorld } from './api.ts';
import { NotecardDialog } from './NotecardDialog.tsx';

/** What else can be done at a kiosk: anyone can take its brand's HUD, and its owner can fill it. */
export function KioskExtras({ kiosk, world, me }: InWorld & { kiosk: SandboxObject }): ReactNode {
  const [writing, setWriting] = useState(false);
  const wear = useGridAction((brand_id: number) =>
    api('POST /sandbox/customer-huds', { body: { avatar_uuid: me.uuid, brand_id } }),
  );
  const brandId = kiosk.brand?.id;
  const isWorn = world.objects.some(
    ({ kind, brand, owner }) => kind === 'customer-hud' && brand?.id === brandId && owner.uuid === me.uuid,
  );
  return (
    <>
      {kiosk.owner.uuid === me.uuid && (
        <Button size="sm" icon={FileText} onClick={() => setWriting(true)}>
          Add a notecard
        </Button>
      )}
      {brandId !== undefined && !isWorn && (
        <Button size="sm" icon={LifeBuoy} busy={wear.busy} onClick={() => wear.run(brandId)}>
          Wear its HUD
        </Button>
      )}
      {writing && <NotecardDialog kioskId={kiosk.id} onClose={() => setWriting(false)} />}
    </>
  );
}
