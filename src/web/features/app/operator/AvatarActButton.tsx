import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { submitWith } from '#web/lib/forms.ts';
import { Button } from '#web/ui/Button.tsx';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { perform } from './api.ts';

interface Props {
  /** The label of the button that opens it. */
  label: string;
  title?: string;
  description: string;
  avatarLabel?: string;
  /** Who is shown the reason. Without it, none is asked for. */
  reasonHint?: string;
  action: string;
  danger?: boolean;
  send: (body: { avatar: string; reason: string }) => Promise<{ message: string }>;
}

function AvatarDialog(props: Props & { onClose: () => void }): ReactNode {
  const {
    label,
    title = label,
    description,
    avatarLabel = 'Avatar name or UUID',
    reasonHint,
    action,
    danger,
    send,
    onClose,
  } = props;
  const form = useForm({ defaultValues: { avatar: '', reason: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async (body) => {
    await perform(send(body));
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title={title} description={description}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label={avatarLabel} error={errors.avatar?.message}>
          <Input {...form.register('avatar')} />
        </Field>
        {reasonHint && (
          <Field label="Reason" hint={reasonHint} error={errors.reason?.message}>
            <Input {...form.register('reason')} />
          </Field>
        )}
        <FormFooter form={form} action={action} danger={danger} onCancel={onClose} />
      </form>
    </Dialog>
  );
}

/** A button for one of the operator's acts that names an avatar. */
export function AvatarActButton(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button size="sm" onClick={() => setOpen(true)}>
        {props.label}
      </Button>
      {open && <AvatarDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
