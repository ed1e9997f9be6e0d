import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { submitWith, useFormDraft } from '#web/lib/forms.ts';
import { t } from '#web/lib/messages.ts';
import { Dialog } from '#web/ui/Dialog.tsx';
import { Counter, Field, Textarea } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';
import { messageProblem, submitOnCtrlEnter } from './api.ts';

interface Props {
  title: string;
  description?: string;
  draftKey: string;
  text: string;
  /** Resolves once the page shows the new text. */
  save: (message: string) => Promise<unknown>;
  failure: string;
  onClose: () => void;
}

export function EditMessageDialog({
  title,
  description,
  draftKey,
  text,
  save,
  failure,
  onClose,
}: Props): ReactNode {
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
      finish();
    },
    failure,
  );

  return (
    <Dialog open onOpenChange={onClose} shape="md" title={title} description={description}>
      <form onSubmit={submit} className="flex flex-col gap-4">
        <Field
          label={t('ui.message')}
          error={errors.message?.message}
          aside={<Counter text={message} max={LIMITS.message} />}
        >
          <Textarea
            rows={8}
            onKeyDown={submitOnCtrlEnter}
            readOnly={isSubmitting}
            {...form.register('message', { validate: messageProblem })}
          />
        </Field>
        <FormFooter form={form} action={t('ui.saveChanges')} onCancel={finish} />
      </form>
    </Dialog>
  );
}
