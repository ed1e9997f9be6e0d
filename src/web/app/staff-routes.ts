import { createRoute, redirect } from '@tanstack/react-router';
import type { Search } from '#web/lib/screens.ts';
import { brandView, clearSession, currentBrand, isUsable, leaveBrand, staffToken } from '#web/lib/session.ts';
import { numberParam, rootRoute, screen } from './screen.ts';

const staffRoute = createRoute({
  getParentRoute: () => rootRoute,
  id: 'staff',
  beforeLoad: ({ location }): void => {
    if (isUsable(staffToken.get())) return;
    clearSession();
    const returnUrl = location.href === '/dashboard' ? undefined : location.href;
    throw redirect({ to: '/', search: { returnUrl }, replace: true });
  },
  ...screen(() => import('./StaffShell.tsx')),
});
const inStaff = (): typeof staffRoute => staffRoute;

const brandRoute = createRoute({
  getParentRoute: inStaff,
  path: '/dashboard/brands/$brandId',
  params: numberParam('brandId'),
  ...screen(() => import('./BrandFrame.tsx')),
});
const getParentRoute = (): typeof brandRoute => brandRoute;

// A ticket opens inside the list, which stays mounted beside it.
const inboxRoute = createRoute({
  getParentRoute,
  path: 'tickets',
  ...screen(() => import('#web/pages/TicketListPage.tsx')),
});
const ticketRoute = createRoute({
  getParentRoute: () => inboxRoute,
  path: '$ticketId',
  params: numberParam('ticketId'),
  ...screen(() => import('#web/pages/TicketPage.tsx')),
});

// Going back to the brand picker must not bounce forward again.
window.addEventListener(
  'popstate',
  () => location.pathname === '/dashboard' && !location.search && leaveBrand(),
);

function resumeCurrentBrand({ search }: { search: Search }): void {
  const brandId = currentBrand.get();
  if (brandId && !search.view)
    throw redirect({ href: `/dashboard/brands/${brandId}/${brandView.get() ?? ''}`, replace: true });
}

// Routes written inside `addChildren` lose their types, so each list stands apart.
const brandScreens = [
  createRoute({ getParentRoute, path: '/', ...screen(() => import('#web/pages/BrandDashboardPage.tsx')) }),
  inboxRoute.addChildren([ticketRoute]),
  createRoute({
    getParentRoute,
    path: 'saved-replies',
    ...screen(() => import('#web/pages/SavedRepliesPage.tsx')),
  }),
  createRoute({ getParentRoute, path: 'store', ...screen(() => import('#web/pages/StorePage.tsx')) }),
  createRoute({ getParentRoute, path: 'insights', ...screen(() => import('#web/pages/InsightsPage.tsx')) }),
  createRoute({
    getParentRoute,
    path: 'integrations',
    ...screen(() => import('#web/pages/IntegrationsPage.tsx')),
  }),
  createRoute({ getParentRoute, path: 'rules', ...screen(() => import('#web/pages/RulesPage.tsx')) }),
  createRoute({ getParentRoute, path: 'audit-log', ...screen(() => import('#web/pages/AuditLogPage.tsx')) }),
  createRoute({ getParentRoute, path: 'team', ...screen(() => import('#web/pages/TeamPage.tsx')) }),
  createRoute({ getParentRoute, path: 'faqs', ...screen(() => import('#web/pages/FaqsPage.tsx')) }),
  createRoute({
    getParentRoute,
    path: 'knowledge-base',
    ...screen(() => import('#web/pages/KnowledgeBasePage.tsx')),
  }),
  createRoute({ getParentRoute, path: 'profile', ...screen(() => import('#web/pages/ProfilePage.tsx')) }),
  createRoute({ getParentRoute, path: 'settings', ...screen(() => import('#web/pages/SettingsPage.tsx')) }),
  createRoute({
    getParentRoute,
    path: 'notification-templates',
    ...screen(() => import('#web/pages/TemplatesPage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: 'setup-guide',
    ...screen(() => import('#web/pages/SetupGuidePage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: 'subscription',
    ...screen(() => import('#web/pages/SubscriptionPage.tsx')),
  }),
] as const;

const screens = [
  createRoute({
    getParentRoute: inStaff,
    path: '/operator',
    ...screen(() => import('#web/pages/OperatorPage.tsx')),
  }),
  createRoute({
    getParentRoute: inStaff,
    path: '/dashboard',
    beforeLoad: resumeCurrentBrand,
    ...screen(() => import('#web/pages/DashboardPage.tsx')),
  }),
  createRoute({
    getParentRoute: inStaff,
    path: '/notifications',
    ...screen(() => import('#web/pages/NotificationsPage.tsx')),
  }),
  createRoute({
    getParentRoute: inStaff,
    path: '/tickets/$ticketId',
    params: numberParam('ticketId'),
    ...screen(() => import('#web/pages/TicketRedirectPage.tsx')),
  }),

  brandRoute.addChildren(brandScreens),
] as const;

export const staffRoutes = staffRoute.addChildren(screens);
