import type { ReactNode } from 'react';
import { DeputiesCard, RecoveryCard } from './AccessCards.tsx';
import { BansCard } from './BansCard.tsx';
import { ImUseCard } from './ImUseCard.tsx';
import { ReportsCard } from './ReportsCard.tsx';

export function SafetyTab(): ReactNode {
  return (
    <>
      <ReportsCard />
      <ImUseCard />
      <BansCard />
      <RecoveryCard />
      <DeputiesCard />
    </>
  );
}
