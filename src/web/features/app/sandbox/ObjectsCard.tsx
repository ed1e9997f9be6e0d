import { useNavigate, useSearch } from '@tanstack/react-router';
import {
  Coins,
  HandCoins,
  Landmark,
  LifeBuoy,
  Package,
  Plus,
  Pointer,
  Power,
  RadioTower,
  Store,
  Wallet,
  type LucideIcon,
} from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { SandboxObject } from '#contracts/app/sandbox/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { useIsBilled } from '#web/features/billing/wallet/api.ts';
import { api } from '#web/lib/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { RezDeliveryBoxButton } from './RezDeliveryBoxButton.tsx';
import { useGridAction, type InWorld } from './api.ts';
import { KioskExtras } from './KioskExtras.tsx';
import { PayDialog } from './PayDialog.tsx';
import { RezKioskDialog } from './RezKioskDialog.tsx';
import { RezRefundBoxButton } from './RezRefundBoxButton.tsx';
import { WearHudButton } from './WearHudButton.tsx';

const ICONS: Record<SandboxObject['kind'], LucideIcon> = {
  relay: RadioTower,
  kiosk: Store,
  terminal: Landmark,
  'payment-hud': Wallet,
  'customer-hud': LifeBuoy,
  'delivery-box': Package,
  'refund-box': HandCoins,
};

const ORDER: SandboxObject['kind'][] = [
  'customer-hud',
  'kiosk',
  'delivery-box',
  'refund-box',
  'terminal',
  'payment-hud',
  'relay',
];

function PayButton({ me }: Pick<InWorld, 'me'>): ReactNode {
  const [paying, setPaying] = useState(false);
  return (
    <>
      <Button size="sm" icon={Coins} onClick={() => setPaying(true)}>
        Pay
      </Button>
      {paying && <PayDialog payer={me} onClose={() => setPaying(false)} />}
    </>
  );
}

function RelaySwitch({ running }: { running: boolean }): ReactNode {
  const flip = useGridAction(() => api('POST /sandbox/relay', { body: { running: !running } }));
  return (
    <Button size="sm" icon={Power} busy={flip.busy} onClick={() => flip.run()}>
      {running ? 'Take down' : 'Bring back'}
    </Button>
  );
}

function ObjectRow({ object, world, me }: InWorld & { object: SandboxObject }): ReactNode {
  const { id, kind, name, brand, owner, text } = object;
  const Icon = ICONS[kind];
  const touch = useGridAction(() =>
    api('POST /sandbox/objects/:id/touch', { params: { id }, body: { avatar_uuid: me.uuid } }),
  );
  const { running, queued } = world.relay;
  const relayState = `${running ? 'Running' : 'Down'}, ${plural(queued, 'job')} waiting. It sends IMs and codes.`;
  return (
    <li className="flex flex-wrap items-center gap-3 py-3 first:pt-0 last:pb-0">
      <span className="flex size-10 shrink-0 items-center justify-center rounded-md border bg-surface text-muted">
        <Icon className="size-5" />
      </span>
      <div className="min-w-0 flex-1 basis-36">
        <p className="font-medium wrap-anywhere">
          {brand ? `${brand.name} ${kind === 'kiosk' ? 'kiosk' : 'customer HUD'}` : name}
        </p>
        <p className="text-xs wrap-anywhere text-muted">
          {kind === 'relay'
            ? relayState
            : [...text.split('\n'), `Owned by ${owner.name}`].filter(Boolean).join(' · ')}
        </p>
      </div>
      <div className="ms-auto flex flex-wrap justify-end gap-2">
        {kind === 'kiosk' && <KioskExtras kiosk={object} world={world} me={me} />}
        {kind === 'terminal' && <PayButton me={me} />}
        {kind === 'relay' ? (
          <RelaySwitch running={running} />
        ) : (
          <Button
            size="sm"
            variant={kind === 'kiosk' ? 'primary' : 'secondary'}
            icon={Pointer}
            busy={touch.busy}
            onClick={() => touch.run()}
          >
            Touch
          </Button>
        )}
      </div>
    </li>
  );
}

export function ObjectsCard({ world, me }: InWorld): ReactNode {
  const { rez, brand } = useSearch({ strict: false });
  const navigate = useNavigate();
  const setRezzing = (kind?: string): void =>
    void navigate({
      to: '/sandbox',
      search: (search) => ({ ...search, rez: kind }),
      replace: true,
      resetScroll: false,
    });
  const isBilled = useIsBilled();
  const inSight = world.objects
    .filter(({ kind, owner }) =>
      kind.endsWith('-hud') ? owner.uuid === me.uuid : kind !== 'terminal' || isBilled,
    )
    .toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
  return (
    <Card
      title="Objects"
      description="Each runs its real LSL script."
      action={
        <div className="flex flex-wrap gap-2">
          {isBilled && <WearHudButton me={me} />}
          <Button size="sm" icon={Plus} onClick={() => setRezzing('kiosk')}>
            Rez a kiosk
          </Button>
          <RezDeliveryBoxButton me={me} />
          <RezRefundBoxButton me={me} />
        </div>
      }
    >
      <ul className="divide-y">
        {inSight.map((object) => (
          <ObjectRow key={object.id} object={object} world={world} me={me} />
        ))}
      </ul>
      {rez === 'kiosk' && <RezKioskDialog owner={me} brandId={brand} onClose={() => setRezzing()} />}
    </Card>
  );
}
