import { Link, Outlet, useLocation, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useSite } from '#web/features/platform/site/api.ts';
import { useUser } from '#web/lib/session.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Footer } from '#web/ui/Footer.tsx';
import { Logo } from '#web/ui/Logo.tsx';
import { ThemeToggle } from '#web/ui/ThemeToggle.tsx';

export default function PublicShell(): ReactNode {
  const user = useUser();
  const { returnUrl } = useSearch({ strict: false });
  const { pathname } = useLocation();
  return (
    <div className="mx-auto flex min-h-dvh max-w-7xl flex-col">
      <header className="flex h-16 items-center gap-2 px-4 sm:px-8">
        <Link to="/" search={{ returnUrl }} className="me-auto flex min-w-0">
          <Logo />
        </Link>
        {useSite()?.mode === 'demo' && (
          <Link to="/sandbox" className={buttonClass({ variant: 'ghost', size: 'sm' })}>
            Sandbox
          </Link>
        )}
        <ThemeToggle />
        {pathname !== '/login' && (
          <Link
            to={user ? '/dashboard' : '/login'}
            search={{ returnUrl }}
            className={buttonClass({ size: 'sm' })}
          >
            {user ? 'Dashboard' : 'Login'}
          </Link>
        )}
      </header>
      <main className="flex flex-1 flex-col px-4 sm:px-8">
        <Outlet />
      </main>
      <Footer
        link={
          <a href="/help" className="link py-1">
            Manual
          </a>
        }
      />
    </div>
  );
}
