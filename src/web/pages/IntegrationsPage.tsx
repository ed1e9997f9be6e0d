import type { ReactNode } from 'react';

export default function IntegrationsPage(): ReactNode {
  return null;
}
