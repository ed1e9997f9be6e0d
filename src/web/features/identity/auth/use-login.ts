import { useState, type BaseSyntheticEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { ApiError, type Fallback } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { isNewUser, startSession } from '#web/lib/session.ts';
import { toast } from '#web/ui/toast.ts';
import type { LoginValues } from './fields.tsx';

export type LoginStep = 'password' | 'askCode' | 'code' | 'setUp' | 'askReset' | 'reset';

export interface Login {
  form: UseFormReturn<LoginValues>;
  step: LoginStep;
  goTo: (step: LoginStep) => void;
  /** The last good news, such as that a code was sent. */
  notice?: string;
  /** Why password login is locked, while it is. */
  lock?: string;
  submit: (event?: BaseSyntheticEvent) => Promise<void>;
}

const SECRETS = { password: '', code: '', newPassword: '', confirmation: '' };

export function useLogin(firstStep: LoginStep, knownName = ''): Login {
  const form = useForm<LoginValues>({ defaultValues: { avatarName: knownName, ...SECRETS } });
  const [step, setStep] = useState(firstStep);
  const [notice, setNotice] = useState<string>();
  const [lock, setLock] = useState<string>();
  const [proof, setProof] = useState<string | null>(null);

  const goTo = (next: LoginStep, message?: string): void => {
    form.reset({ avatarName: form.getValues('avatarName'), ...SECRETS });
    setStep(next);
    setNotice(message);
  };

  const logIn = async ({ avatarName, password }: LoginValues): Promise<void> => {
    setLock(undefined);
    setNotice(undefined);
    try {
      const session = await api('POST /login', { body: { avatarName, password } });
      toast(session.message);
      startSession(session);
    } catch (error) {
      if (!(error instanceof ApiError) || error.body.remainingAttempts === undefined) throw error;
      if (error.body.passwordLocked) return setLock(error.message);
      const message = `${error.message} ${error.body.remainingAttempts} attempt(s) remaining before password login is locked.`;
      form.setError('root', { message });
    }
  };

  const sendCodeFor =
    (next: LoginStep) =>
    async ({ avatarName }: LoginValues): Promise<void> =>
      goTo(next, (await api('POST /send-code', { body: { avatarName } })).message);

  const verify = async ({ avatarName, code }: LoginValues): Promise<void> => {
    const answer = await api('POST /verify-code', { body: { avatarName, code } });
    if (answer.isNewUser) {
      setProof(answer.token);
      return goTo('setUp');
    }
    toast(answer.message);
    startSession(answer);
  };

  const setUp = async ({ avatarName, newPassword }: LoginValues): Promise<void> => {
    const session = await api('POST /setup-password', {
      body: { avatarName, password: newPassword },
      token: proof,
    });
    toast('Account setup complete! You can now log in with your password.');
    isNewUser.set('true');
    startSession(session);
  };

  const reset = async ({ avatarName, code, newPassword }: LoginValues): Promise<void> => {
    const { message } = await api('POST /reset-password', { body: { avatarName, code, newPassword } });
    setLock(undefined);
    goTo('password', message);
  };

  const actions: Record<LoginStep, [(values: LoginValues) => Promise<void>, Fallback]> = {
    password: [logIn, 'Login failed.'],
    askCode: [sendCodeFor('code'), 'Failed to send code.'],
    code: [verify, 'Code verification failed.'],
    setUp: [setUp, 'Password setup failed.'],
    askReset: [sendCodeFor('reset'), 'Failed to send code.'],
    reset: [reset, 'Password reset failed.'],
  };
  return { form, step, goTo, notice, lock, submit: submitWith(form, ...actions[step]) };
}
