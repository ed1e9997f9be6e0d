import type { ReactNode } from 'react';

export default function TicketListPage(): ReactNode {
  return null;
}
