import type { ReactNode } from 'react';

export default function InsightsPage(): ReactNode {
  return null;
}
