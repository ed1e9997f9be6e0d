import type { ReactNode } from 'react';
import { useFormState, type FieldValues, type UseFormReturn } from 'react-hook-form';
import { t } from '#web/lib/messages.ts';
import { FormError } from './Banner.tsx';
import { Button } from './Button.tsx';
import { Actions } from './Dialog.tsx';

interface Props<Values extends FieldValues> {
  form: UseFormReturn<Values>;
  /** The label of the submit button. */
  action: string;
  danger?: boolean;
  disabled?: boolean;
  onCancel: () => void;
}

/** The end of a form: a refusal that belongs to no field, Cancel, and the submit button. */
export function FormFooter<Values extends FieldValues>({
  form,
  action,
  danger,
  disabled,
  onCancel,
}: Props<Values>): ReactNode {
  const { errors, isSubmitting } = useFormState({ control: form.control });
  return (
    <>
      <FormError message={errors.root?.message} />
      <Actions>
        <Button onClick={onCancel}>{t('ui.cancel')}</Button>
        <Button type="submit" variant={danger ? 'danger' : 'primary'} busy={isSubmitting} disabled={disabled}>
          {action}
        </Button>
      </Actions>
    </>
  );
}
