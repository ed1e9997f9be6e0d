import type { ReactNode } from 'react';
import { useIfNoIm } from '#web/features/grid/outbox/hints.ts';
import { errorMessage } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { useChange } from '#web/lib/queries.ts';
import { useSentCode } from '#web/lib/sent-code.ts';
import { useUser } from '#web/lib/session.ts';
import { Banner, FormError } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Input } from '#web/ui/Field.tsx';
import { CodeInput } from '../auth/CodeInput.tsx';
import { NewPasswordForm, type Proof } from './NewPasswordForm.tsx';

const CURRENT_PASSWORD: Proof = {
  name: 'currentPassword',
  label: 'Current password',
  validate: (text) => text !== '' || 'Current password is required',
  input: (props) => <Input type="password" autoComplete="current-password" {...props} />,
};

const RESET_CODE: Proof = {
  name: 'code',
  label: 'Reset code',
  validate: (text) => /^\d{6}$/.test(text) || 'Reset code must be exactly 6 digits',
  input: (props) => <CodeInput autoFocus {...props} />,
};

export function ChangePasswordCard(): ReactNode {
  return (
    <Card
      title="Change Password"
      description="This signs out your other devices. Never reuse your Second Life password here."
    >
      <NewPasswordForm
        proof={CURRENT_PASSWORD}
        action="Change Password"
        failure="Failed to change password"
        save={(currentPassword, newPassword) =>
          api('PATCH /account/password', { body: { currentPassword, newPassword } })
        }
      />
    </Card>
  );
}

export function ResetPasswordCard(): ReactNode {
  const ifNoIm = useIfNoIm();
  const [sent, setSent] = useSentCode<string>(`user-${useUser()?.id}:password-reset`);
  const request = useChange(async () => setSent((await api('POST /account/request-password-reset')).message));
  const save = async (code: string, newPassword: string): Promise<{ message: string }> => {
    const answer = await api('POST /account/confirm-password-reset', { body: { code, newPassword } });
    setSent(undefined);
    return answer;
  };
  return (
    <Card
      title="Reset Password"
      description="Forgot the current one? Use a code that is sent to your avatar."
      action={
        !sent && (
          <Button busy={request.isPending} onClick={() => request.mutate()}>
            Send Reset Code
          </Button>
        )
      }
    >
      <FormError
        message={request.error ? errorMessage(request.error, 'Failed to send reset code') : undefined}
      />
      {sent && (
        <>
          <Banner tone="success">{sent}</Banner>
          <p className="text-xs text-muted">{ifNoIm}</p>
          <NewPasswordForm
            proof={RESET_CODE}
            action="Reset Password"
            failure="Failed to reset password"
            save={save}
          >
            <Button variant="ghost" onClick={() => setSent(undefined)}>
              Cancel
            </Button>
          </NewPasswordForm>
        </>
      )}
    </Card>
  );
}
