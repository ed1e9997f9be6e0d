import type { ReactNode } from 'react';

export default function PortalPage(): ReactNode {
  return null;
}
