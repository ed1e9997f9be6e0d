import { useState, type BaseSyntheticEvent } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { ApiError, type Fallback } from '#web/lib/api-error.ts';
import { api } from '#web/lib/api.ts';
import { submitWith } from '#web/lib/forms.ts';
import { useSentCode } from '#web/lib/sent-code.ts';
import { isNewUser, startSession } from '#web/lib/session.ts';
import { toast } from '#web/ui/toast.ts';
import type { LoginValues } from './fields.tsx';

export type LoginStep =
  'password' | 'askCode' | 'code' | 'setUp' | 'askReset' | 'reset' | 'link' | 'secondFactor';

export interface Login {
  form: UseFormReturn<LoginValues>;
  step: LoginStep;
  goTo: (step: LoginStep, notice?: string, proof?: string) => void;
  /** The last good news, such as that a code was sent. */
  notice?: string;
  /** Why password login is locked, while it is. */
  lock?: string;
  submit: (event?: BaseSyntheticEvent) => Promise<void>;
}

type Session = Parameters<typeof startSession>[0];

const SECRETS = { password: '', code: '', newPassword: '', confirmation: '' };

/** Where a login stands once its code is sent. `proof` is what the next step hands to the server. */
interface Underway {
  step: LoginStep;
  avatarName: string;
  notice?: string;
  proof?: string | null;
}

const AFTER_SENDING: LoginStep[] = ['code', 'reset', 'setUp', 'link', 'secondFactor'];

export function useLogin(firstStep: LoginStep, knownName = ''): Login {
  const [kept, keep] = useSentCode<Underway>('login');
  const underway = knownName && knownName !== kept?.avatarName ? undefined : kept;
  const form = useForm<LoginValues>({
    defaultValues: { avatarName: underway?.avatarName ?? knownName, ...SECRETS },
  });
  const [step, setStep] = useState(underway?.step ?? firstStep);
  const [notice, setNotice] = useState(underway?.notice);
  const [lock, setLock] = useState<string>();

  const goTo = (next: LoginStep, message?: string, proof?: string | null): void => {
    const avatarName = form.getValues('avatarName');
    form.reset({ avatarName, ...SECRETS });
    setStep(next);
    setNotice(message);
    keep(AFTER_SENDING.includes(next) ? { step: next, avatarName, notice: message, proof } : undefined);
  };
  const enter = (session: Session): void => {
    keep(undefined);
    startSession(session);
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
    if (answer.isNewUser) return goTo('setUp', undefined, answer.token);
    toast(answer.message);
    enter(answer);
  };

  const setUp = async ({ avatarName, newPassword }: LoginValues): Promise<void> => {
    const session = await api('POST /setup-password', {
      body: { avatarName, password: newPassword },
      token: kept?.proof ?? null,
    });
    toast('Account setup complete! You can now log in with your password.');
    isNewUser.set('true');
    enter(session);
  };

  const reset = async ({ avatarName, code, newPassword }: LoginValues): Promise<void> => {
    const { message } = await api('POST /reset-password', { body: { avatarName, code, newPassword } });
    setLock(undefined);
    goTo('password', message);
  };

  /** A login whose proof has expired starts again. */
  const finishWith =
    (call: (values: LoginValues, proof: string) => Promise<Session & { message: string }>) =>
    async (values: LoginValues): Promise<void> => {
      try {
        const session = await call(values, kept?.proof ?? '');
        toast(session.message);
        enter(session);
      } catch (error) {
        if (error instanceof ApiError && error.body.code?.endsWith('_expired')) goTo('password');
        throw error;
      }
    };

  const actions: Record<LoginStep, [(values: LoginValues) => Promise<void>, Fallback]> = {
    password: [logIn, 'Login failed.'],
    askCode: [sendCodeFor('code'), 'Failed to send code.'],
    code: [verify, 'Code verification failed.'],
    setUp: [setUp, 'Password setup failed.'],
    askReset: [sendCodeFor('reset'), 'Failed to send code.'],
    reset: [reset, 'Password reset failed.'],
    link: [finishWith((_, code) => api('POST /verify-link', { body: { code } })), 'Login failed.'],
    secondFactor: [
      finishWith(({ code }, challenge) => api('POST /verify-second-factor', { body: { challenge, code } })),
      'Code verification failed.',
    ],
  };
  const [action, fallback] = actions[step];
  const orChallenge = (values: LoginValues): Promise<void> =>
    action(values).catch((error: unknown) => {
      if (!(error instanceof ApiError) || !error.body.challenge) throw error;
      goTo('secondFactor', undefined, error.body.challenge);
    });
  return { form, step, goTo, notice, lock, submit: submitWith(form, orChallenge, fallback) };
}
