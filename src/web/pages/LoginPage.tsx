import { useNavigate, useSearch } from '@tanstack/react-router';
import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { SampleStaff } from '#web/features/app/sandbox/SampleStaff.tsx';
import { LoginForm } from '#web/features/identity/auth/LoginForm.tsx';
import { useLogin, type LoginStep } from '#web/features/identity/auth/use-login.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { useTitle } from '#web/lib/title.ts';
import { Banner } from '#web/ui/Banner.tsx';
import { CARD } from '#web/ui/Card.tsx';

const INTRODUCTIONS: Record<LoginStep, string> = {
  password: 'Sign in with your avatar name.',
  askCode: 'We send a six-digit code to your avatar. If you are new, it creates your account.',
  code: 'Enter the code that your avatar received.',
  setUp: 'Your avatar is confirmed. Choose a password for next time.',
  askReset: 'To reset your password, we send a code to your avatar.',
  reset: 'Enter the code that your avatar received, and a new password.',
  link: 'This link from the server logs you in once.',
  secondFactor: 'This account uses two-step login. Enter a code to finish.',
};

export default function LoginPage(): ReactNode {
  // Links for newcomers, who have no password yet, say `by=code`.
  const { message, by, name, link } = useSearch({ strict: false });
  const login = useLogin(by === 'code' ? 'askCode' : 'password', name);
  const navigate = useNavigate();
  const takeLink = useEffectEvent((code: string) => login.goTo('link', undefined, code));
  useEffect(() => {
    if (!link) return;
    takeLink(link);
    void navigate({ to: '/login', search: { returnUrl: '/operator' }, replace: true });
  }, [link, navigate]);
  const heading = login.step === 'setUp' ? 'Set Password' : 'Login';
  useTitle(heading);
  return (
    <div className="mx-auto mt-4 flex w-full flex-wrap items-start justify-center gap-6 sm:mt-[8vh]">
      <div className={`${CARD} flex w-full max-w-100 flex-col gap-5 p-5 sm:p-7`}>
        <div>
          <h1 className="text-xl font-semibold tracking-tight">{heading}</h1>
          <p className="mt-1 text-muted">{INTRODUCTIONS[login.step]}</p>
        </div>
        {message === 'invitation_accepted' && (
          <Banner tone="success">
            Invitation accepted successfully! Please log in to access your dashboard.
          </Banner>
        )}
        <LoginForm login={login} />
      </div>
      {useSite()?.mode === 'demo' && <SampleStaff />}
    </div>
  );
}
