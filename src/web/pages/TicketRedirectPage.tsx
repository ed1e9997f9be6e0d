import type { ReactNode } from 'react';

export default function TicketRedirectPage(): ReactNode {
  return null;
}
