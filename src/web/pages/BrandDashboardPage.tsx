import type { ReactNode } from 'react';

export default function BrandDashboardPage(): ReactNode {
  return null;
}
