import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/limits.ts';
import { submitWith, useFormDraft } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions, Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { CUSTOMER_TICKET_ROUTES } from './api.ts';

export interface MessageEdit {
  draftKey: string;
  text: string;
  save: (message: string) => Promise<unknown>;
}

export function EditMessageDialog({
  draftKey,
  text,
  save,
  onClose,
}: MessageEdit & { onClose: () => void }): ReactNode {
  const form = useForm({ defaultValues: { message: text } });
  useFormDraft(form, draftKey);
  const message = useWatch({ control: form.control, name: 'message' });
  const { errors, isSubmitting } = form.formState;
  const finish = (): void => {
    form.reset();
    onClose();
  };
  const submit = submitWith(
    form,
    async (values) => {
      await save(values.message);
      await refresh(CUSTOMER_TICKET_ROUTES);
      finish();
    },
    'Failed to edit message',
  );
  return (
    <Dialog open onOpenChange={onClose} title="Edit Message" shape="md">
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label="Message"
          error={errors.message?.message}
          aside={<Counter text={message} max={LIMITS.message} />}
        >
          <Textarea rows={7} {...form.register('message')} />
        </Field>
        <FormError message={errors.root?.message} />
        <Actions>
          <Button onClick={finish}>Cancel</Button>
          <Button type="submit" variant="primary" busy={isSubmitting}>
            Save Changes
          </Button>
        </Actions>
      </form>
    </Dialog>
  );
}
