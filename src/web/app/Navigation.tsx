import { Link, useLocation } from '@tanstack/react-router';
import { Bell, Box, LayoutGrid, Wrench } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { BrandSwitcher } from '#web/features/app/brand-picker/BrandSwitcher.tsx';
import { useCurrentBrand } from '#web/features/brands/brand/api.ts';
import { sectionAt, sectionsFor } from '#web/features/brands/brand/sections.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { useUnreadCounts } from '#web/features/support/notifications/unread.ts';
import { QueueLinks } from '#web/features/support/queues/QueueLinks.tsx';
import { useUser } from '#web/lib/session.ts';
import { Count } from '#web/ui/Badge.tsx';
import { ThemeToggle } from '#web/ui/ThemeToggle.tsx';
import { UserButton } from './UserButton.tsx';

const ITEM =
  'flex h-8 shrink-0 items-center gap-2.5 rounded-md px-2 font-medium text-muted hover:bg-hover hover:text-ink aria-[current=page]:bg-hover aria-[current=page]:text-ink aria-[current=page]:*:first:text-accent pointer-coarse:h-10';

export function Navigation({ onNavigate }: { onNavigate?: () => void }): ReactNode {
  const brand = useCurrentBrand();
  const unread = useUnreadCounts();
  const site = useSite();
  const user = useUser();
  const section = useLocation({ select: ({ pathname }) => sectionAt(pathname, brand) });
  const item = { className: ITEM, onClick: onNavigate };
  return (
    <nav aria-label="Main" className="flex min-w-0 flex-1 flex-col gap-0.5">
      {brand ? (
        <>
          <BrandSwitcher current={brand} onSwitch={onNavigate} />
          {sectionsFor(brand, site).map(({ path, label, icon: Icon }) => (
            <Fragment key={path}>
              <Link
                to={`/dashboard/brands/$brandId${path}`}
                params={{ brandId: brand.id }}
                activeOptions={{ exact: path === '', includeSearch: false }}
                aria-current={section === path ? 'page' : undefined}
                {...item}
              >
                <Icon />
                <span className="flex-1">{label}</span>
                {path === '/tickets' && <Count value={unread.get(brand.id) ?? 0} label="unread" />}
              </Link>
              {path === '/tickets' && section === path && (
                <QueueLinks brand={brand} className="ms-4 mb-1 flex-col border-s ps-2 max-lg:hidden" />
              )}
            </Fragment>
          ))}
        </>
      ) : (
        <>
          <Link to="/dashboard" activeOptions={{ exact: true }} {...item}>
            <LayoutGrid />
            All brands
          </Link>
          <Link to="/notifications" {...item}>
            <Bell />
            Notifications
          </Link>
        </>
      )}
      <div className="min-h-4 flex-1" />
      {(user?.isOperator || user?.isDeputy) && (
        <Link to="/operator" {...item}>
          <Wrench />
          Operator console
        </Link>
      )}
      {site?.mode === 'demo' && (
        <Link to="/sandbox" target="_blank" className={ITEM}>
          <Box />
          Sandbox
        </Link>
      )}
      <div className="mt-2 flex items-center gap-1 border-t pt-3">
        <UserButton onNavigate={onNavigate} />
        <ThemeToggle />
      </div>
    </nav>
  );
}
