import type { ReactNode } from 'react';

export function StoreCards(): ReactNode {
  return null;
}
