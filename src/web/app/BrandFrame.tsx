import { Link, Outlet, useLocation, useParams } from '@tanstack/react-router';
import { Lock, SearchX } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { Brand } from '#contracts/brands.ts';
import { BrandContext, useBrands } from '#web/features/brands/api.ts';
import { mayOpen } from '#web/features/brands/sections.ts';
import { brandView, currentBrand, leaveBrand } from '#web/lib/session.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { EmptyState, Loaded, Skeleton } from '#web/ui/States.tsx';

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

function InBrand({ brand }: { brand: Brand }): ReactNode {
  const [, , inBrands, id, section = ''] = useLocation().pathname.split('/');
  const isHere = inBrands === 'brands' && Number(id) === brand.id;
  useEffect(() => {
    if (!isHere) return;
    currentBrand.set(String(brand.id));
    brandView.set(section || null);
  }, [isHere, brand.id, section]);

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
  return (
    <BrandContext value={brand}>
      <Outlet />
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
