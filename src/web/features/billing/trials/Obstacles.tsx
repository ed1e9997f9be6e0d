import { lazy, Suspense, type ReactNode } from 'react';
import { isQuotaUsedUp, useLimitations, useTrialStatus } from './api.ts';

const BillingBanners = lazy(async () => ({ default: (await import('./BillingBanners.tsx')).BillingBanners }));

/** The banners for what stops the team from doing something. Most brands have none, and never load their code. */
export function Obstacles({ className }: { className: string }): ReactNode {
  const status = useTrialStatus().data;
  const limits = useLimitations().data;
  const isHindered = status?.isExpired || (limits && isQuotaUsedUp(limits));
  return <Suspense>{isHindered && <BillingBanners obstaclesOnly className={className} />}</Suspense>;
}
