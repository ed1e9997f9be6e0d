import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { toast } from '#web/ui/toast.ts';

export function NotecardDialog({ kioskId, onClose }: { kioskId: string; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { name: 'new_reply', text: '' } });
  const { errors } = form.formState;
  const submit = submitWith(form, async (body) => {
    await api('POST /sandbox/kiosks/:id/notecards', { params: { id: kioskId }, body });
    toast('The notecard is in the kiosk.');
    onClose();
  });
  return (
    <Dialog
      open
      onOpenChange={onClose}
      title="Add a notecard"
      description="Named after a template, it is given out with each such update. It replaces any of the same name."
      focusOn="[name=text]"
    >
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field label="Name" error={errors.name?.message}>
          <Input autoComplete="off" {...form.register('name')} />
        </Field>
        <Field label="Text" error={errors.text?.message}>
          <Textarea rows={4} {...form.register('text')} />
        </Field>
        <FormFooter form={form} action="Put it in" onCancel={onClose} />
      </form>
    </Dialog>
  );
}
