import type { ReactNode } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { brokenPasswordRules, PASSWORD_POLICY_MESSAGE } from '#contracts/identity/auth/password-policy.ts';
import { useIfNoIm } from '#web/features/grid/outbox/hints.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { CodeInput } from './CodeInput.tsx';
import { PasswordRules } from './PasswordRules.tsx';

/** One form carries every step of signing in, so the name is typed once. */
export interface LoginValues {
  avatarName: string;
  password: string;
  code: string;
  newPassword: string;
  confirmation: string;
}

export function NameField(): ReactNode {
  const { register, formState } = useFormContext<LoginValues>();
  return (
    <Field
      label="Avatar name"
      error={formState.errors.avatarName?.message}
      hint="A single word or two words, with only letters, numbers and spaces. Not your display name."
    >
      <Input
        autoFocus
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...register('avatarName', { required: 'Avatar name is required' })}
      />
    </Field>
  );
}

export function PasswordField(): ReactNode {
  const { register, formState } = useFormContext<LoginValues>();
  return (
    <Field
      label="Password"
      error={formState.errors.password?.message}
      hint="Never reuse your Second Life password here."
    >
      <Input
        type="password"
        autoComplete="current-password"
        {...register('password', { required: 'Password is required' })}
      />
    </Field>
  );
}

export function CodeField(): ReactNode {
  const ifNoIm = useIfNoIm();
  const { register, formState } = useFormContext<LoginValues>();
  const validate = (code: string): string | true => /^\d{6}$/.test(code) || 'Code must be exactly 6 digits.';
  return (
    <Field
      label="Access code"
      error={formState.errors.code?.message}
      hint={`It appears in your nearby chat, and lasts ten minutes. ${ifNoIm}`}
    >
      <CodeInput autoFocus {...register('code', { validate })} />
    </Field>
  );
}

/** A new password with its confirmation, and the button that waits for both to be right. */
export function NewPasswordFields({ action, mismatch }: { action: string; mismatch: string }): ReactNode {
  const { register, control, formState } = useFormContext<LoginValues>();
  const [password, confirmation] = useWatch({ control, name: ['newPassword', 'confirmation'] });
  const meetsRules = brokenPasswordRules(password).length === 0;
  const differs = confirmation !== '' && !password.startsWith(confirmation);
  const unfinished = formState.touchedFields.confirmation && confirmation !== password;
  const tooWeak = confirmation !== '' && !meetsRules ? PASSWORD_POLICY_MESSAGE : undefined;
  return (
    <>
      <Field
        label="New password"
        error={formState.errors.newPassword?.message ?? tooWeak}
        hint="Never reuse your Second Life password here."
      >
        <Input type="password" autoComplete="new-password" {...register('newPassword')} />
      </Field>
      <PasswordRules password={password} />
      <Field label="Confirm password" error={differs || unfinished ? mismatch : undefined}>
        <Input type="password" autoComplete="new-password" {...register('confirmation')} />
      </Field>
      <Submit label={action} disabled={!meetsRules || confirmation !== password} />
    </>
  );
}

export function Submit({ label, disabled }: { label: string; disabled?: boolean }): ReactNode {
  const { errors, isSubmitting } = useFormContext<LoginValues>().formState;
  return (
    <>
      <FormError message={errors.root?.message} />
      <Button type="submit" variant="primary" size="lg" busy={isSubmitting} disabled={disabled}>
        {label}
      </Button>
    </>
  );
}
