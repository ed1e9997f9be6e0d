import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { Field, Input } from '#web/ui/Field.tsx';

export function SecondFactorField(): ReactNode {
  const { register, formState } = useFormContext<{ code: string }>();
  return (
    <Field
      label="Authenticator code"
      error={formState.errors.code?.message}
      hint="Six digits from your app, or one of your recovery codes."
    >
      <Input
        autoFocus
        autoComplete="one-time-code"
        autoCapitalize="none"
        spellCheck={false}
        {...register('code', { required: 'Code is required' })}
      />
    </Field>
  );
}
