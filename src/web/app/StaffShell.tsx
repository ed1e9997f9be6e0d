import { Link, Outlet } from '@tanstack/react-router';
import { Menu, Search, WifiOff } from 'lucide-react';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { shortcutDialog, Shortcuts } from '#web/features/app/palette/Shortcuts.tsx';
import { useCurrentBrand } from '#web/features/brands/brand/api.ts';
import { useSessionRenewal } from '#web/features/identity/auth/api.ts';
import { useBrowserAlerts } from '#web/features/support/notifications/browser-alerts.ts';
import { NotificationBell } from '#web/features/support/notifications/NotificationBell.tsx';
import { useUnreadCounts } from '#web/features/support/notifications/unread.ts';
import { isLiveDown, useLiveChannel } from '#web/lib/live.ts';
import { prefetchApi, useApi } from '#web/lib/queries.ts';
import type { Prefetch } from '#web/lib/screens.ts';
import { staffToken, useUser } from '#web/lib/session.ts';
import { useStore } from '#web/lib/store.ts';
import { useUnreadInTitle } from '#web/lib/title.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { LoadingScreen, Logo } from '#web/ui/Logo.tsx';
import { Navigation } from './Navigation.tsx';

const Dialog = lazy(async () => ({ default: (await import('#web/ui/Dialog.tsx')).Dialog }));

const Notices = lazy(() => import('#web/features/app/notices/Notices.tsx'));

export const prefetch: Prefetch = () => prefetchApi('GET /brands');

export default function StaffShell(): ReactNode {
  useSessionRenewal();
  useLiveChannel(staffToken);
  const user = useUser();
  // Another tab may sign someone else in, and they must find no form of the last one's.
  return user ? <Frame key={user.id} userId={user.id} /> : <LoadingScreen />;
}

function Frame({ userId }: { userId: number }): ReactNode {
  useBrowserAlerts(userId);
  const brand = useCurrentBrand();
  const unread = useUnreadCounts();
  const notices = useApi('GET /notices', {}).data;
  const offline = useStore(isLiveDown);
  const [menuOpen, setMenuOpen] = useState(false);
  useUnreadInTitle(
    brand ? (unread.get(brand.id) ?? 0) : [...unread.values()].reduce((sum, count) => sum + count, 0),
  );

  return (
    <div className="grid h-dvh grid-cols-1 grid-rows-[auto_minmax(0,1fr)] lg:grid-cols-[14.5rem_minmax(0,1fr)]">
      <header className="flex h-12 items-center gap-1 px-2 lg:h-14 lg:ps-5 lg:pe-3">
        <a
          href="#content"
          className="sr-only z-50 rounded-md bg-raised focus:not-sr-only focus:absolute focus:p-2"
        >
          Skip to the content
        </a>
        <IconButton icon={Menu} label="Menu" className="lg:hidden" onClick={() => setMenuOpen(true)} />
        <Link to="/dashboard" className="me-auto flex min-w-0">
          <Logo />
        </Link>
        {offline && (
          <span
            role="status"
            title="Reconnecting. Changes are checked for every 30 seconds."
            className="p-2 text-warning"
          >
            <WifiOff />
            <span className="sr-only">Reconnecting</span>
          </span>
        )}
        <IconButton
          icon={Search}
          label="Go to"
          title="Search and commands (Ctrl+K)"
          onClick={() => shortcutDialog.set('palette')}
        />
        <NotificationBell brandId={brand?.id} />
      </header>
      <div className="row-start-2 hidden min-h-0 overflow-y-auto px-3 pt-1 pb-3 lg:flex">
        <Navigation />
      </div>
      <Suspense>
        {menuOpen && (
          <Dialog open onOpenChange={setMenuOpen} title="Menu" shape="left">
            <Navigation onNavigate={() => setMenuOpen(false)} />
          </Dialog>
        )}
      </Suspense>
      <main
        id="content"
        className="relative flex min-h-0 min-w-0 flex-col overflow-hidden border-t bg-surface lg:col-start-2 lg:row-span-2 lg:row-start-1 lg:border-t-0 lg:border-l"
      >
        <Suspense>
          {notices && (brand?.suspension_reason || Object.values(notices).flat().length > 0) && (
            <Notices {...notices} brand={brand} />
          )}
        </Suspense>
        <Outlet />
      </main>
      <Shortcuts />
    </div>
  );
}
