import type { ReactNode } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { LIMITS } from '#contracts/platform/limits.ts';
import { useIfNoIm } from '#web/features/grid/outbox/hints.ts';
import { CodeInput } from '#web/features/identity/auth/CodeInput.tsx';
import { submitWith } from '#web/lib/forms.ts';
import { Field } from '#web/ui/Field.tsx';
import { FormFooter } from '#web/ui/FormFooter.tsx';

interface Props {
  action: string;
  failure: string;
  confirm: (confirmationCode: string) => Promise<void>;
  onCancel: () => void;
}

export function CodeStep({ action, failure, confirm, onCancel }: Props): ReactNode {
  const ifNoIm = useIfNoIm();
  const form = useForm({ defaultValues: { code: '' } });
  const code = useWatch({ control: form.control, name: 'code' });
  const { errors } = form.formState;
  return (
    <form
      onSubmit={submitWith(form, (values) => confirm(values.code), failure)}
      className="flex flex-col gap-4"
    >
      <Field
        label="Confirmation code"
        hint={`It was sent to your avatar in-world, and lasts ten minutes. ${ifNoIm}`}
        error={errors.code?.message}
      >
        <CodeInput autoFocus {...form.register('code')} />
      </Field>
      <FormFooter
        form={form}
        action={action}
        danger
        disabled={code.length !== LIMITS.codeDigits}
        onCancel={onCancel}
      />
    </form>
  );
}
