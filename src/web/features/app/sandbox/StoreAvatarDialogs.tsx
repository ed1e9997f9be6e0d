import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { SandboxAvatar } from '#contracts/app/sandbox/routes.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Input, Field, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';

export function StartAvatarDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { name: 'Sample Support', code: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async ({ name, code }) => {
    await api('POST /sandbox/store-avatars', { body: { name, code: code.trim().split(' ').at(-1) ?? '' } });
    await refresh('sandbox');
    toast('The avatar is logged in and paired.');
    onClose();
  });
  return (
    <Dialog open onOpenChange={onClose} title="Start a store's avatar" focusOn="[name=code]">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Account" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name')} />
        </Field>
        <Field label="Command" hint="Copy it from Settings, Channels." error={errors.code?.message}>
          <Textarea
            rows={3}
            className="font-mono"
            {...form.register('code', { required: 'Paste the command' })}
          />
        </Field>
        <FormFooter form={form} action="Start and pair" onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export function DropNotecardDialog({
  from,
  to,
  onClose,
}: {
  from: SandboxAvatar;
  to: SandboxAvatar;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ defaultValues: { name: '', text: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async (card) => {
    await api('POST /sandbox/avatars/:uuid/notecards', {
      params: { uuid: from.uuid },
      body: { to_uuid: to.uuid, ...card },
    });
    toast('The notecard is offered.');
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title={`Drop a notecard on ${to.name}`}
      description={`It comes from ${from.name}.`}
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Name" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name')} />
        </Field>
        <Field label="Text" error={errors.text?.message}>
          <Textarea rows={6} {...form.register('text')} />
        </Field>
        <FormFooter form={form} action="Drop it" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
