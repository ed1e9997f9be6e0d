import type { ReactNode } from 'react';
import { BusinessHoursCard } from '#web/features/brands/hours/BusinessHoursCard.tsx';
import { ShiftsCard } from '#web/features/brands/hours/ShiftsCard.tsx';
import { RequeueCard } from '#web/features/support/assignment/RequeueCard.tsx';

export default function HoursSettings(): ReactNode {
  return (
    <>
      <BusinessHoursCard />
      <ShiftsCard />
      <RequeueCard />
    </>
  );
}
