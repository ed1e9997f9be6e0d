import type { ReactNode } from 'react';
import { useForm, useWatch, type UseFormRegisterReturn } from 'react-hook-form';
import { brokenPasswordRules, PASSWORD_POLICY_MESSAGE } from '#contracts/identity/auth/password-policy.ts';
import { LIMITS } from '#contracts/platform/limits.ts';
import { submitWith } from '#web/lib/forms.ts';
import { refresh } from '#web/lib/queries.ts';
import { FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Actions } from '#web/ui/Dialog.tsx';
import { Field, Input } from '#web/ui/Field.tsx';
import { toast } from '#web/ui/toast.ts';
import { PasswordRules } from '../auth/PasswordRules.tsx';

/** What shows that the password is the caller's to change: the current one, or a code. */
export interface Proof {
  /** As the server names it in a refusal. */
  name: 'currentPassword' | 'code';
  label: string;
  validate: (text: string) => string | true;
  input: (props: UseFormRegisterReturn) => ReactNode;
}

interface Props {
  proof: Proof;
  action: string;
  failure: string;
  save: (proof: string, newPassword: string) => Promise<{ message: string }>;
  /** Beside the submit button. */
  children?: ReactNode;
}

const BLANK = { currentPassword: '', code: '', newPassword: '', confirmation: '' };

function judge(password: string, { currentPassword }: typeof BLANK): string | true {
  const { min } = LIMITS.password;
  if (password === '') return 'New password is required';
  if (password.length < min) return `New password must be at least ${min} characters long`;
  if (password === currentPassword) return 'New password must be different from current password';
  return brokenPasswordRules(password).length === 0 || PASSWORD_POLICY_MESSAGE;
}

export function NewPasswordForm({ proof, action, failure, save, children }: Props): ReactNode {
  const form = useForm({ defaultValues: BLANK });
  const password = useWatch({ control: form.control, name: 'newPassword' });
  const { errors, isSubmitting } = form.formState;
  const submit = submitWith(
    form,
    async (values) => {
      toast((await save(values[proof.name], values.newPassword)).message, { durationMs: 5000 });
      await refresh('sessions');
      form.reset();
    },
    failure,
  );
  return (
    <form onSubmit={submit} className="grid gap-4 sm:grid-cols-2">
      <Field label={proof.label} error={errors[proof.name]?.message}>
        {proof.input(form.register(proof.name, { validate: proof.validate }))}
      </Field>
      <Field label="New password" className="sm:col-start-1" error={errors.newPassword?.message}>
        <Input
          type="password"
          autoComplete="new-password"
          {...form.register('newPassword', { validate: judge })}
        />
      </Field>
      <Field label="Confirm new password" error={errors.confirmation?.message}>
        <Input
          type="password"
          autoComplete="new-password"
          {...form.register('confirmation', {
            validate: (text, { newPassword }) => text === newPassword || 'New passwords do not match',
          })}
        />
      </Field>
      <div className="flex flex-col gap-4 sm:col-span-2">
        <PasswordRules password={password} />
        <FormError message={errors.root?.message} />
        <Actions>
          {children}
          <Button type="submit" busy={isSubmitting}>
            {action}
          </Button>
        </Actions>
      </div>
    </form>
  );
}
