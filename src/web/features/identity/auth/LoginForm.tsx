import type { ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { NOTICE_DAYS } from '#contracts/identity/auth/notice.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { Button } from '#web/ui/Button.tsx';
import { CodeField, NameField, NewPasswordFields, PasswordField, Submit } from './fields.tsx';
import { SecondFactorField } from './SecondFactorField.tsx';
import type { Login, LoginStep } from './use-login.ts';

const FIELDS: Record<LoginStep, ReactNode> = {
  password: (
    <>
      <NameField />
      <PasswordField />
      <Submit label="LOG IN WITH PASSWORD" />
    </>
  ),
  askCode: (
    <>
      <NameField />
      <Submit label="Send code" />
    </>
  ),
  code: (
    <>
      <CodeField />
      <Submit label="Verify code" />
    </>
  ),
  setUp: <NewPasswordFields action="Set Password" mismatch="Passwords do not match" />,
  askReset: (
    <>
      <NameField />
      <Submit label="Send reset code" />
    </>
  ),
  reset: (
    <>
      <CodeField />
      <NewPasswordFields action="Reset password" mismatch="Passwords do not match." />
    </>
  ),
  link: <Submit label="Log in" />,
  secondFactor: (
    <>
      <SecondFactorField />
      <Submit label="Verify code" />
      <p className="text-xs text-muted">
        Lost both your phone and your recovery codes? Ask this site&apos;s operator, who can turn two-step
        login off after {NOTICE_DAYS} days&apos; notice.
      </p>
    </>
  ),
};

function OtherWays({ step, goTo }: Login): ReactNode {
  if (step === 'password') {
    return (
      <>
        <div className="flex items-center gap-3 text-xs text-muted before:flex-1 before:border-t before:border-line after:flex-1 after:border-t after:border-line">
          New here, or no password at hand?
        </div>
        <Button size="lg" className="px-2!" onClick={() => goTo('askCode')}>
          USE SECOND LIFE ACCESS CODE
        </Button>
        <Button variant="ghost" size="sm" onClick={() => goTo('askReset')}>
          Forgot your password?
        </Button>
      </>
    );
  }
  return (
    <div className="flex flex-wrap justify-center gap-2">
      {(step === 'code' || step === 'reset') && (
        <Button variant="ghost" size="sm" onClick={() => goTo(step === 'code' ? 'askCode' : 'askReset')}>
          Get a new code
        </Button>
      )}
      <Button variant="ghost" size="sm" onClick={() => goTo('password')}>
        Back to password login
      </Button>
    </div>
  );
}

export function LoginForm({ login }: { login: Login }): ReactNode {
  const { form, step, goTo, notice, lock, submit } = login;
  const reset = (
    <Button size="sm" onClick={() => goTo('askReset')}>
      Reset password with a code
    </Button>
  );
  return (
    <FormProvider {...form}>
      <form key={step} onSubmit={submit} noValidate className="flex flex-col gap-4">
        {notice && <Banner tone="success">{notice}</Banner>}
        {lock && step === 'password' && (
          <Banner tone="danger" title={lock} action={reset}>
            Use Second Life access code to reset your password.
          </Banner>
        )}
        {FIELDS[step]}
        <OtherWays {...login} />
      </form>
    </FormProvider>
  );
}
