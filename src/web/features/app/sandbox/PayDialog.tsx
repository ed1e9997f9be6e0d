import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SandboxAvatar } from '#contracts/app/sandbox/routes.ts';
import { amountRules, readAmount } from '#web/features/billing/wallet/api.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

export function PayDialog({ payer, onClose }: { payer: SandboxAvatar; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { amount_l: '100' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async ({ amount_l }) => {
    await api('POST /sandbox/terminal/pay', {
      body: { avatar_uuid: payer.uuid, amount_l: readAmount(amount_l) },
    });
    await refresh('sandbox');
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Pay the terminal"
      description={`${payer.name} pays with pretend L$, which go to their personal balance.`}
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Amount (L$)" error={errors.amount_l?.message}>
          <Input
            inputMode="numeric"
            autoComplete="off"
            {...form.register('amount_l', amountRules('Please enter a valid amount'))}
          />
        </Field>
        <FormFooter form={form} action="Pay" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
