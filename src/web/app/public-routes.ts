import { createRoute, redirect } from '@tanstack/react-router';
import { localPath } from '#web/lib/local-path.ts';
import type { Search } from '#web/lib/screens.ts';
import { isNewUser, isUsable, staffToken } from '#web/lib/session.ts';
import { rootRoute, screen } from './screen.ts';

const publicRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: 'public',
  ...screen(() => import('./PublicShell.tsx')),
});
const getParentRoute = (): typeof publicRoute => publicRoute;

function guestsOnly({ search }: { search: Search }): void {
  if (!isUsable(staffToken.get())) return;
  const home = isNewUser.get() === 'true' ? '/welcome' : '/dashboard';
  throw redirect({ href: localPath(search.returnUrl) ?? home, replace: true });
}

function newUsersOnly(): void {
  if (isUsable(staffToken.get()) && isNewUser.get() !== 'true')
    throw redirect({ to: '/dashboard', replace: true });
}

function staffToDashboard(): void {
  if (isUsable(staffToken.get())) throw redirect({ to: '/dashboard', replace: true });
}

const gallery = screen(() => import('#web/pages/GalleryPage.tsx'));

const screens = [
  createRoute({
    getParentRoute,
    path: '/',
    beforeLoad: guestsOnly,
    ...screen(() => import('#web/pages/LandingPage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: '/login',
    beforeLoad: guestsOnly,
    ...screen(() => import('#web/pages/LoginPage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: '/welcome',
    beforeLoad: newUsersOnly,
    ...screen(() => import('#web/pages/WelcomePage.tsx')),
  }),
  createRoute({ getParentRoute, path: '/sandbox', ...screen(() => import('#web/pages/SandboxPage.tsx')) }),
  createRoute({ getParentRoute, path: '/setup', ...screen(() => import('#web/pages/SetupPage.tsx')) }),
  createRoute({
    getParentRoute,
    path: '/developers',
    ...screen(() => import('#web/pages/ApiReferencePage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: '/legal/$page',
    params: { parse: ({ page }: { page: string }) => ({ page }) },
    ...screen(() => import('#web/pages/LegalPage.tsx')),
  }),
  createRoute({ getParentRoute, path: '/help/$', ...screen(() => import('#web/pages/ManualPage.tsx')) }),
  createRoute({ getParentRoute, path: '/ui-test', ...gallery }),
  createRoute({ getParentRoute, path: '/test-preview', ...gallery }),
  createRoute({ getParentRoute, path: '/phase2-test', ...gallery }),
  createRoute({ getParentRoute, path: '/phase3-test', ...gallery }),
  createRoute({
    getParentRoute,
    path: '$',
    beforeLoad: staffToDashboard,
    ...screen(() => import('#web/pages/NotFoundPage.tsx')),
  }),
] as const;

export const publicRoutes = publicRoute.addChildren(screens);
