import type { ReactNode } from 'react';

export function CustomerCards(): ReactNode {
  return null;
}
