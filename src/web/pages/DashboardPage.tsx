import { useSearch } from '@tanstack/react-router';
import { lazy, Suspense, type ReactNode } from 'react';
import { BrandPicker } from '#web/features/app/brand-picker/BrandPicker.tsx';
import { Skeleton } from '#web/ui/States.tsx';

const AccountPage = lazy(() => import('./AccountPage.tsx'));

export default function DashboardPage(): ReactNode {
  if (useSearch({ strict: false }).view !== 'myAccount') return <BrandPicker />;
  return (
    <Suspense fallback={<Skeleton className="p-8" />}>
      <AccountPage />
    </Suspense>
  );
}
