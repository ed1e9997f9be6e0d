import type { ReactNode } from 'react';

export function TicketStats(_props: { brandId: number }): ReactNode {
  return null;
}
