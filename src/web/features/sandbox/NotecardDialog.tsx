import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Field, Input, Textarea } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';

export function NotecardDialog({ kioskId, onClose }: { kioskId: string; onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { name: 'new_reply', text: '' } });
  const { errors, isSubmitting } = form.formState;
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
        <FormError message={errors.root?.message} />
        <Actions>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Put it in
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
