import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatCount } from '#contracts/platform/text.ts';
import { readAmount } from '#web/features/billing/wallet/api.ts';
import { submitWith, textRules } from '#web/lib/forms.ts';
import { useAttempt } from '#web/lib/idempotency.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { perform } from './api.ts';

interface Props {
  /** Of the button that opens the dialog, and of the one that submits it. */
  label: string;
  title: string;
  description: string;
  danger?: boolean;
  /** Asks for a whole number too. */
  count?: { label: string; max: number };
  send: (given: { count: number; reason: string; attempt: string }) => Promise<{ message: string }>;
}

function CorrectionDialog({
  label,
  title,
  description,
  danger,
  count,
  send,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { count: '', reason: '' } });
  const { errors } = form.formState;
  const attempt = useAttempt();
  const submit = submitWith(form, async (values) => {
    await perform(send({ count: readAmount(values.count), reason: values.reason, attempt }));
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title={title} description={description}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        {count && (
          <Field label={count.label} error={errors.count?.message}>
            <Input
              inputMode="numeric"
              autoComplete="off"
              {...form.register('count', {
                validate: (text) =>
                  (readAmount(text) >= 1 && readAmount(text) <= count.max) ||
                  `Enter a whole number from 1 to ${formatCount(count.max)}`,
              })}
            />
          </Field>
        )}
        <Field label="Reason" hint="They are told this, on the web and by IM." error={errors.reason?.message}>
          <Input {...form.register('reason', textRules('Reason', 200))} />
        </Field>
        <FormFooter form={form} action={label} danger={danger} onCancel={onClose} />
      </form>
    </Dialog>
  );
}

/** One of the operator's corrections, which always asks for its reason. */
export function CorrectionButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {open && <CorrectionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
