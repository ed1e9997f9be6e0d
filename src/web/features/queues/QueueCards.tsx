import type { ReactNode } from 'react';

export function QueueCards(): ReactNode {
  return null;
}
