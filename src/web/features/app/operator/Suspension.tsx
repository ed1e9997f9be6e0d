import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { act } from '#web/ui/act.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { perform } from './api.ts';

interface Props {
  brandId: number;
  name: string;
}

function SuspendDialog({ brandId, name, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { reason: '' } });
  const submit = submitWith(form, async (body) => {
    await perform(api('PUT /operator/brands/:brandId/suspension', { params: { brandId }, body }));
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Suspend ${name}?`}
      description="Its portal, IMs and webhooks stop, and IMs that still wait are not sent. Nothing is deleted, and its team can still log in. Its plan does not renew for it, and its owner can create no other brand."
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Reason" hint="Its team is shown this." error={form.formState.errors.reason?.message}>
          <Input {...form.register('reason')} />
        </Field>
        <FormFooter form={form} action="Suspend" danger onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function SuspensionButton({
  brandId,
  name,
  isSuspended,
}: Props & { isSuspended: boolean }): ReactNode {
  const [open, setOpen] = useState(false);
  const lift = (): Promise<void> =>
    act({
      question: {
        title: `Lift the suspension of ${name}?`,
        message: 'Its portal, IMs and webhooks work again.',
        action: 'Lift',
      },
      call: () => api('DELETE /operator/brands/:brandId/suspension', { params: { brandId } }),
      refreshes: 'operator',
      failure: 'Failed to lift the suspension',
    });
  return (
    <>
      <Button size="sm" onClick={isSuspended ? lift : () => setOpen(true)}>
        {isSuspended ? 'Lift suspension' : 'Suspend'}
      </Button>
      {open && <SuspendDialog brandId={brandId} name={name} onClose={() => setOpen(false)} />}
    </>
  );
}
