import type { ReactNode } from 'react';
import { BoxesCard } from './BoxesCard.tsx';
import { MatchesCard } from './MatchesCard.tsx';
import { SelfServiceCard } from './SelfServiceCard.tsx';

export function DeliveryTab(): ReactNode {
  return (
    <>
      <BoxesCard />
      <SelfServiceCard />
      <MatchesCard />
    </>
  );
}
