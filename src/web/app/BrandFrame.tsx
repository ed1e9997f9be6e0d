import { Link, Navigate, Outlet, useLocation, useParams } from '@tanstack/react-router';
import { Lock, SearchX } from 'lucide-react';
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import type { BilledBrand } from '#contracts/billing/subscriptions/brand-routes.ts';
import { Obstacles } from '#web/features/billing/trials/Obstacles.tsx';
import { BrandContext, useBrands } from '#web/features/brands/brand/api.ts';
import { isShut, mayOpen } from '#web/features/brands/brand/sections.ts';
import { useSite } from '#web/features/platform/site/api.ts';
import { prefetchBell } from '#web/features/support/notifications/NotificationBell.tsx';
import type { Prefetch } from '#web/lib/screens.ts';
import { brandView, currentBrand, leaveBrand } from '#web/lib/session.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';

const LapsedBrand = lazy(() => import('#web/features/app/brand-deletion/LapsedBrand.tsx'));

export const prefetch: Prefetch = ({ params: { brandId } }) => prefetchBell(brandId);

/** Makes the brand in the address the current one, and keeps out those who may not open its section. */
export default function BrandFrame(): ReactNode {
  const { brandId } = useParams({ from: '/staff/dashboard/brands/$brandId' });
  return (
    <Loaded query={useBrands()} failure="Failed to load brand data" skeleton={<Skeleton className="p-8" />}>
      {({ brands }) => {
        const brand = brands.find(({ id }) => id === brandId);
        return brand ? <InBrand key={brand.id} brand={brand} /> : <NoSuchBrand />;
      }}
    </Loaded>
  );
}

function InBrand({ brand }: { brand: BilledBrand }): ReactNode {
  const [, , inBrands, id, section = '', record] = useLocation().pathname.split('/');
  const isHere = inBrands === 'brands' && Number(id) === brand.id;
  const billing = useSite()?.billing;
  useEffect(() => {
    if (!isHere) return;
    currentBrand.set(String(brand.id));
    brandView.set(section || null);
  }, [isHere, brand.id, section]);

  if (section === 'subscription' && billing === false) {
    return <Navigate to="/dashboard/brands/$brandId" params={{ brandId: brand.id }} replace />;
  }
  if (!mayOpen(brand, `/${section}`)) {
    const back = (
      <Link to="/dashboard/brands/$brandId" params={{ brandId: brand.id }} className={buttonClass()}>
        Back to the dashboard
      </Link>
    );
    return (
      <EmptyState whole icon={Lock} title="Not open to your role" action={back}>
        Ask the owner of {brand.name} if you need this page.
      </EmptyState>
    );
  }
  // The dashboard and the subscription page say more themselves, and a ticket can always be answered.
  const warnsOfObstacles = billing && !record && !['', 'subscription'].includes(section);
  return (
    <BrandContext value={brand}>
      {isShut(brand, `/${section}`) ? (
        <Suspense>
          <LapsedBrand brand={brand} />
        </Suspense>
      ) : (
        <>
          {warnsOfObstacles && <Obstacles className="mx-4 mt-4" />}
          <Outlet />
        </>
      )}
    </BrandContext>
  );
}

function NoSuchBrand(): ReactNode {
  useEffect(leaveBrand, []);
  const back = (
    <Link to="/dashboard" className={buttonClass()}>
      All brands
    </Link>
  );
  return (
    <EmptyState whole icon={SearchX} title="Brand not found" action={back}>
      It does not exist, or you are not on its team.
    </EmptyState>
  );
}
