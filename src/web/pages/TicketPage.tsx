import type { ReactNode } from 'react';

export default function TicketPage(): ReactNode {
  return null;
}
