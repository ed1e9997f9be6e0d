import type { ReactNode } from 'react';

export default function CustomerTicketPage(): ReactNode {
  return null;
}
