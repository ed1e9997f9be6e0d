import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { DEFAULT_CEILINGS } from '#contracts/commerce/boxes/rules.ts';
import type { RefundBox } from '#contracts/commerce/refunds/routes.ts';
import type { BoxState } from '#contracts/commerce/refunds/rules.ts';
import { lindens } from '#contracts/platform/lindens.ts';
import { Scripts } from '#web/features/grid/devices/Scripts.tsx';
import { api, type Output } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { Time } from '#web/ui/Time.tsx';
import { RevokeBoxButton } from '../boxes/RevokeBoxButton.tsx';

const TROUBLES: Record<BoxState, string | undefined> = {
  ready: undefined,
  no_permission: 'Its owner must touch it, and allow it to take L$.',
  full: 'Its linkset data is full. Give it a prim of its own.',
  throttled: 'Second Life is holding back its payments. It tries again each minute.',
};
const BEHIND = 'No refund is paid until this box has said what it has paid. If it is gone, revoke it.';

function ScriptDialog({ brandId, onClose }: { brandId: number; onClose: () => void }): ReactNode {
  const [made, setMade] = useState<Output<'POST /brands/:brandId/pairing-codes'>>();
  const { max_refund_l, max_daily_l } = DEFAULT_CEILINGS;
  const form = useForm({
    defaultValues: { max_refund_l: String(max_refund_l), max_daily_l: String(max_daily_l) },
  });
  const { errors } = form.formState;
  const submit = submitWith(form, async (ceilings) =>
    setMade(
      await api('POST /brands/:brandId/pairing-codes', {
        params: { brandId },
        body: { kind: 'refund_box', ...ceilings },
      }),
    ),
  );
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Add a refund box"
      description="Its ceilings are written in its script. Nobody can raise them from the desk."
    >
      {made ? (
        <div className="flex flex-col gap-4">
          <ol className="list-decimal space-y-1 ps-5">
            <li>As the avatar whose L$ will pay, rez a prim on your own land.</li>
            <li>Paste this into a new script in it. The script pairs one box, within a day.</li>
            <li>Allow it to take L$ when Second Life asks.</li>
          </ol>
          <Scripts scripts={[made]} />
        </div>
      ) : (
        <form onSubmit={submit} className="flex flex-col gap-4">
          <Field label="Most for one refund, in L$" error={errors.max_refund_l?.message}>
            <Input inputMode="numeric" {...form.register('max_refund_l')} />
          </Field>
          <Field label="Most in 24 hours, in L$" error={errors.max_daily_l?.message}>
            <Input inputMode="numeric" {...form.register('max_daily_l')} />
          </Field>
          <FormFooter form={form} action="Get the script" onCancel={onClose} />
        </form>
      )}
    </Dialog>
  );
}

function BoxRow({ box }: { box: RefundBox }): ReactNode {
  const trouble = box.is_caught_up ? TROUBLES[box.state] : BEHIND;
  return (
    <li className="flex flex-wrap items-center gap-x-3 gap-y-2 py-3">
      <div className="min-w-0 flex-1 basis-56 wrap-anywhere">
        <p className="font-medium">
          Up to {lindens(box.max_refund_l)} a refund · {lindens(box.left_today_l)} of{' '}
          {lindens(box.max_daily_l)} left today
        </p>
        <p className="text-xs text-muted">
          <a href={box.slurl ?? undefined} target="_blank" rel="noreferrer" className="link">
            {box.region}
          </a>{' '}
          · Pays from <bdi>{box.owner_name ?? box.owner_uuid}</bdi> · Last contact:{' '}
          <Time value={box.last_seen_at} as="recent" />
        </p>
        {trouble && <p className="text-xs">{trouble}</p>}
      </div>
      <Badge tone={box.online && !trouble ? 'success' : 'warning'}>
        {!box.online ? 'Quiet' : trouble ? 'Not paying' : 'Online'}
      </Badge>
      <RevokeBoxButton
        boxId={box.id}
        title="Revoke this refund box?"
        message="It is given no more refunds. One that it is paying now must be settled by hand."
      />
    </li>
  );
}

export function RefundBoxesCard({ brandId, boxes }: { brandId: number; boxes: RefundBox[] }): ReactNode {
  const [isAdding, setAdding] = useState(false);
  return (
    <Card
      title="Refund boxes"
      description="A box pays approved refunds from its owner's L$. Without one, you pay by hand and the desk keeps the record."
      action={
        <Button size="sm" icon={Plus} onClick={() => setAdding(true)}>
          Add a refund box
        </Button>
      }
    >
      <ul className="-my-3 divide-y empty:hidden">
        {boxes.map((box) => (
          <BoxRow key={box.id} box={box} />
        ))}
      </ul>
      {isAdding && <ScriptDialog brandId={brandId} onClose={() => setAdding(false)} />}
    </Card>
  );
}
