import type { ReactNode } from 'react';
import { Banner } from '#web/ui/Banner.tsx';

export function Blocked(): ReactNode {
  return (
    <Banner tone="neutral">
      This brand is not accepting messages from you. You can still read your tickets.
    </Banner>
  );
}
