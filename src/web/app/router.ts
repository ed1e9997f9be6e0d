import { createRouter } from '@tanstack/react-router';
import { isCustomerPath } from '#contracts/platform/pages.ts';
import { showLanguage } from '#web/lib/messages.ts';
import { queryClient } from '#web/lib/queries.ts';
import type { Search } from '#web/lib/screens.ts';
import { claimsOf, staffToken } from '#web/lib/session.ts';
import { storeTheme } from '#web/lib/theme.ts';
import { customerRoutes } from './customer-routes.ts';
import { publicRoutes } from './public-routes.ts';
import { BrokenScreen } from './Root.tsx';
import { rootRoute } from './screen.ts';
import { staffRoutes } from './staff-routes.ts';
import { withdrawOffers } from './withdraw-offers.ts';

export const router = createRouter({
  routeTree: rootRoute.addChildren([publicRoutes, staffRoutes, ...customerRoutes]),
  defaultPreload: 'intent',
  defaultPreloadStaleTime: 0,
  defaultErrorComponent: BrokenScreen,
  scrollRestoration: true,
  // The default reads values as JSON, which turns a search for 007 or a code of digits into a number.
  parseSearch: (text) => Object.fromEntries(new URLSearchParams(text)),
  stringifySearch: (search: Search) => {
    const given = Object.entries(search).flatMap(([name, value]) => (value ? [[name, value]] : []));
    return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
  },
});

declare module '@tanstack/react-router' {
  interface Register {
    router: typeof router;
  }
}

// The staff side stays English, and takes no theme from a store.
router.subscribe('onBeforeLoad', ({ toLocation }) => {
  // A team invitation comes to a customer's address, and is for the staff side all the same.
  if (isCustomerPath(toLocation.pathname) && !toLocation.searchStr.includes('invitation=')) return;
  showLanguage(undefined);
  if (storeTheme.get()) storeTheme.set(undefined);
});

// When the session changes, in this tab or another, nothing of the last one may stay, and the guards decide again.
let sessionId = claimsOf(staffToken.get())?.sub;
staffToken.subscribe(() => {
  const previous = sessionId;
  sessionId = claimsOf(staffToken.get())?.sub;
  if (sessionId === previous) return;
  if (previous && sessionId) withdrawOffers();
  void router.invalidate().then(() => (previous ? queryClient.resetQueries() : undefined));
});
