import type { ReactNode } from 'react';

export function NotificationBell(_props: { brandId?: number }): ReactNode {
  return null;
}
