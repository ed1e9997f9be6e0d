import type { ReactNode } from 'react';

export function MyInvitations(): ReactNode {
  return null;
}
