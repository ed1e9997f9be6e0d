import { Link } from '@tanstack/react-router';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { useBrand } from '../brand/api.ts';
import { BACK_LINK } from '../brand/BrandPage.tsx';

/** For the pages that are reached from the settings. */
export function BackToSettings(): ReactNode {
  return (
    <Link to="/dashboard/brands/$brandId/settings" params={{ brandId: useBrand().id }} className={BACK_LINK}>
      <ArrowLeft />
      Back to Settings
    </Link>
  );
}
