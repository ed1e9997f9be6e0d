import { Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { DeviceKind } from '#contracts/grid/devices/kinds.ts';
import type { PairedObject } from '#contracts/grid/devices/records.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { askToConfirm } from '#web/ui/confirm.ts';
import { Time } from '#web/ui/Time.tsx';
import { toastError } from '#web/ui/toast.ts';

const KINDS: Record<DeviceKind, string> = {
  relay: 'Relay',
  terminal: 'Payment terminal',
  kiosk: 'Kiosk',
  'payment-hud': 'Payment HUD',
  'delivery-box': 'Delivery box',
  'refund-box': 'Refund box',
  store_avatar: "Store's avatar",
};

const WARNINGS: Record<DeviceKind, string> = {
  relay: 'It needs a new script to work again. Without a relay, no access code or IM is sent.',
  terminal:
    'It needs a new script to work again. Until then, payments that it has not reported are not credited.',
  kiosk: 'The brand gets a new HUD secret, so that its script makes no other kiosk. Other kiosks work on.',
  'payment-hud': 'It needs a new script to work again.',
  store_avatar: 'It logs out, and needs a new command to work again.',
  'delivery-box':
    'It needs a new script to work again. Until then, what only it holds cannot be redelivered.',
  'refund-box':
    'It needs a new script to work again. A refund that it is paying now must be settled by hand.',
};

interface Props {
  objects: PairedObject[];
  revoke: (objectId: number) => Promise<unknown>;
}

export function ObjectList({ objects, revoke }: Props): ReactNode {
  const ask = async ({ id, kind }: PairedObject): Promise<void> => {
    const message = `It stops working at once. ${WARNINGS[kind]}`;
    const question = {
      title: `Revoke this ${KINDS[kind].toLowerCase()}?`,
      message,
      action: 'Revoke',
      danger: true,
    };
    if (await askToConfirm(question)) await revoke(id).catch(toastError);
  };
  return (
    <ul className="-my-3 divide-y">
      {objects.map((object) => (
        <li key={object.id} className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
          <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
            <p className="font-medium">
              {KINDS[object.kind]}
              {object.brand_name && (
                <>
                  {' '}
                  of <bdi>{object.brand_name}</bdi>
                </>
              )}
            </p>
            <p className="text-xs text-muted">
              {object.slurl && (
                <>
                  <a href={object.slurl} target="_blank" rel="noreferrer" className="link">
                    {object.region}
                  </a>
                  {' · '}
                </>
              )}
              Owned by {object.owner_name ?? object.owner_uuid} · Version {object.script_version} · Last
              contact: <Time value={object.last_seen_at} as="recent" />
            </p>
          </div>
          {object.online ? (
            <Badge tone="success" icon={Wifi}>
              Online
            </Badge>
          ) : (
            <Badge tone="warning" icon={WifiOff}>
              Quiet
            </Badge>
          )}
          <Button size="sm" onClick={() => ask(object)}>
            Revoke
          </Button>
        </li>
      ))}
    </ul>
  );
}
