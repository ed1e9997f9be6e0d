import { createRoute } from '@tanstack/react-router';
import { numberParam, rootRoute, screen } from './screen.ts';

const atRoot = (): typeof rootRoute => rootRoute;

const portalRoute = createRoute({
  getParentRoute: atRoot,
  path: '/brands/$brandId',
  params: numberParam('brandId'),
  ...screen(() => import('./CustomerShell.tsx')),
});
const getParentRoute = (): typeof portalRoute => portalRoute;

const signIn = screen(() => import('#web/pages/CustomerSignInPage.tsx'));

const portalScreens = [
  createRoute({ getParentRoute, path: '/', ...screen(() => import('#web/pages/PortalPage.tsx')) }),
  createRoute({
    getParentRoute,
    path: 'articles/$articleId',
    params: numberParam('articleId'),
    ...screen(() => import('#web/pages/ArticlePage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: 'tickets/history',
    ...screen(() => import('#web/pages/HistoryPage.tsx')),
  }),
  createRoute({
    getParentRoute,
    path: 'customer-tickets/$ticketId',
    params: numberParam('ticketId'),
    ...screen(() => import('#web/pages/CustomerTicketPage.tsx')),
  }),
  createRoute({ getParentRoute, path: '$', ...screen(() => import('#web/pages/NotOnPortalPage.tsx')) }),
] as const;

export const customerRoutes = [
  createRoute({
    getParentRoute: atRoot,
    path: '/customer-short',
    ...screen(() => import('#web/pages/ShortLinkPage.tsx')),
  }),
  createRoute({ getParentRoute: atRoot, path: '/customer-test', ...signIn }),
  createRoute({ getParentRoute: atRoot, path: '/customer-auth', ...signIn }),
  createRoute({
    getParentRoute: atRoot,
    path: '/s/$slug',
    params: { parse: ({ slug }: { slug: string }) => ({ slug }) },
    ...screen(() => import('#web/pages/StoreAddressPage.tsx')),
  }),
  portalRoute.addChildren(portalScreens),
] as const;
