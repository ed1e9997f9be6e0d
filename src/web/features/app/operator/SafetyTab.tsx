import type { ReactNode } from 'react';
import { BansCard } from './BansCard.tsx';
import { ImUseCard } from './ImUseCard.tsx';
import { ReportsCard } from './ReportsCard.tsx';

export function SafetyTab(): ReactNode {
  return (
    <>
      <ReportsCard />
      <ImUseCard />
      <BansCard />
    </>
  );
}
