import { Plus, Wifi, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Box } from '#contracts/commerce/boxes/routes.ts';
import { plural } from '#contracts/platform/text.ts';
import { useBrand } from '#web/features/brands/brand/api.ts';
import { Scripts } from '#web/features/grid/devices/Scripts.tsx';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useApi, useChange } from '#web/lib/queries.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Loaded, Skeleton } from '#web/ui/States.tsx';
import { Step, Steps } from '#web/ui/Steps.tsx';
import { Time } from '#web/ui/Time.tsx';
import { RevokeBoxButton } from '../boxes/RevokeBoxButton.tsx';

const NAMED = 10;

function BoxRow({ box, listing }: { box: Box; listing?: { total: number; reported: number } }): ReactNode {
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <p className="font-medium">
          Box #{box.id} in{' '}
          <a href={box.slurl ?? undefined} target="_blank" rel="noreferrer" className="link">
            {box.region}
          </a>
        </p>
        <p className="text-xs text-muted">
          {listing && listing.reported >= listing.total
            ? plural(listing.total, 'item')
            : 'Reading its contents'}{' '}
          · Owned by {box.owner_name ?? box.owner_uuid} · Last contact:{' '}
          <Time value={box.last_seen_at} as="recent" />
        </p>
      </div>
      <Badge tone={box.online ? 'success' : 'warning'} icon={box.online ? Wifi : WifiOff}>
        {box.online ? 'Online' : 'Quiet'}
      </Badge>
      <RevokeBoxButton
        boxId={box.id}
        title="Revoke this delivery box?"
        message="It stops at once, and needs a new script to work again. What only it holds cannot be redelivered."
      />
    </li>
  );
}

export function BoxesCard(): ReactNode {
  const params = { brandId: useBrand().id };
  const query = useApi('GET /brands/:brandId/boxes', { params });
  const contents = useApi('GET /brands/:brandId/box-items', { params }).data;
  const script = useChange(() =>
    api('POST /brands/:brandId/pairing-codes', { params, body: { kind: 'delivery_box' } }),
  );
  const barred = contents?.items.flatMap(({ name, can_give }) => (can_give ? [] : `“${name}”`)) ?? [];
  return (
    <Card
      title="Delivery boxes"
      description="A prim of your own with your boxed products in it. It gives them when the desk says so."
      action={
        <Button icon={Plus} busy={script.isPending} onClick={() => script.mutate()}>
          Add a box
        </Button>
      }
    >
      <FormError
        message={script.error ? errorMessage(script.error, 'Failed to make the script.') : undefined}
      />
      {script.data && (
        <>
          <Steps>
            <Step title="Rez a prim on your land">It must stay rezzed, where scripts run.</Step>
            <Step title="Paste this into a new script in it">
              It pairs one box, within a day. Keep it to yourself.
            </Step>
            <Step title="Drop in your boxed products">
              One object for each, copy and transfer for you. The box then shows below.
            </Step>
          </Steps>
          <Scripts scripts={[script.data]} />
        </>
      )}
      <Loaded query={query} failure="Failed to load the boxes." skeleton={<Skeleton rows={1} />}>
        {({ boxes }) => {
          const own = boxes.filter(({ kind }) => kind === 'delivery-box');
          return own.length === 0 ? (
            <p className="text-muted">No box yet, so nothing can be redelivered.</p>
          ) : (
            <ul className="-my-3 divide-y">
              {own.map((box) => (
                <BoxRow key={box.id} box={box} listing={contents?.boxes.find(({ id }) => id === box.id)} />
              ))}
            </ul>
          );
        }}
      </Loaded>
      {barred.length > 0 && (
        <Banner tone="warning" title={`${plural(barred.length, 'item')} cannot be given`}>
          The box's owner needs copy and transfer for {barred.slice(0, NAMED).join(', ')}
          {barred.length > NAMED && ' and others'}.
        </Banner>
      )}
    </Card>
  );
}
